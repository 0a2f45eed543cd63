#include "core/maze/import/formats.h"

#include "core/common/numbers.h"

#include <QRegularExpression>

namespace playbench::maze {
namespace {

bool isSeparator(QChar character) {
    return character == ',' || character == ';' || character == '\t';
}

bool isPadding(QChar character) {
    return !character.isLetterOrNumber() &&
           (character.isSpace() || QStringView(u"\"'‘’“”`").contains(character));
}

QStringView unpadded(QStringView text) {
    while (!text.isEmpty() && isPadding(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isPadding(text.back()))
        text.chop(1);
    return text;
}

/// A spreadsheet's "1.0", or its "1,0" where commas do not separate cells.
QStringView withoutDecimals(QStringView cell) {
    QStringView whole = cell;
    while (whole.size() > 2 && whole.endsWith('0'))
        whole.chop(1);
    return whole != cell && (whole.endsWith('.') || whole.endsWith(',')) && whole[whole.size() - 2].isDigit()
               ? whole.chopped(1)
               : cell;
}

/// Tiled's CSV keeps a tile's flips in the top bits of its number: -2147483648 is tile 0, mirrored.
QString withoutFlips(QStringView cell) {
    bool isNumber = false;
    const qint64 number = cell.toLongLong(&isNumber);
    return isNumber ? QString::number(number & tileBits) : cell.toString();
}

/// One code a cell. Cells stand between separators, or between spaces, or side by side.
QString codesOf(QStringView text, RawBoard& board) {
    text = text.left(20LL * maxSide);
    const QChar separator = text.contains(';')                           ? ';'
                            : text.contains('\t') && !text.contains(',') ? '\t'
                                                                         : ',';
    QList<QStringView> cells = text.split(separator);
    for (QStringView& cell : cells)
        cell = unpadded(cell);
    QString codes;
    // A lone cell with a whole row in it.
    if (const auto filled = std::ranges::find_if_not(cells, &QStringView::isEmpty);
        filled != cells.end() && cells.count(QStringView()) == cells.size() - 1 &&
        (cells.size() == 1 || filled->size() > 2)) {
        const QStringView row = *filled;
        cells = row.split(' ', Qt::SkipEmptyParts);
        for (QStringView& cell : cells)
            cell = withoutDecimals(unpadded(cell));
        if (std::ranges::none_of(cells, [](QStringView cell) { return cell.size() == 1; })) {
            for (const QChar& symbol : row.left(maxSide + 1))
                if (!isPadding(symbol))
                    codes += board.codeOf({&symbol, 1});
            return codes;
        }
    }
    constexpr int flippedDigits = 9;
    for (const QStringView cell : std::as_const(cells))
        codes += cell.size() < flippedDigits ? board.codeOf(withoutDecimals(cell))
                                             : board.codeOf(withoutFlips(withoutDecimals(cell)));
    return codes;
}

enum class Alphabet { Exam, Text, Numbers };

/// Tells rows of cells from prose.
struct RowTest {
    RawBoard& board;
    Alphabet alphabet;
    QStringList mapped;

    [[nodiscard]] bool isSymbol(QChar code) const {
        const QString symbol = board.symbolOf(code);
        const QStringView own = alphabet == Alphabet::Exam ? u"hm01sHMS" : u"#.SEse";
        return mapped.contains(symbol) ||
               (alphabet == Alphabet::Numbers ? parseInteger(symbol).has_value() : own.contains(code));
    }

    /// Mostly symbols, so that a row with a typing mistake is reported rather than skipped as prose.
    bool operator()(const SourceLine& line) const {
        const QString codes = codesOf(line.text.left(400), board).remove(board.codeOf({}));
        return !codes.isEmpty() &&
               std::ranges::count_if(codes, [this](QChar code) { return isSymbol(code); }) * 3 >=
                   codes.size() * 2;
    }
};

/// The alphabet in which most of the first lines are rows, and how many are.
std::pair<Alphabet, qsizetype> likeliestAlphabet(const std::vector<SourceLine>& lines,
                                                 const QStringList& mapped) {
    RawBoard scratch;
    std::pair best{Alphabet::Exam, qsizetype{0}};
    for (const Alphabet alphabet : {Alphabet::Exam, Alphabet::Text, Alphabet::Numbers})
        if (const qsizetype count = std::ranges::count_if(lines, RowTest{scratch, alphabet, mapped});
            count > best.second + (alphabet == Alphabet::Numbers && best.second > 1))
            best = {alphabet, count};
    return best;
}

std::vector<SourceLine> firstLines(const TextFile& file) {
    std::vector<SourceLine> lines = linesOf(QStringView(file.text).left(100'000));
    lines.resize(std::min<size_t>(lines.size(), 100));
    return lines;
}

QStringList mappedSymbols(const ImportOptions& options) {
    const Result<TileMap> chosen = parseTileMap(options.settings);
    return chosen ? chosen->keys() : QStringList();
}

Claim recogniseText(const TextFile& file, const ImportOptions& options) {
    const std::vector<SourceLine> lines = firstLines(file);
    const auto [alphabet, rows] = likeliestAlphabet(lines, mappedSymbols(options));
    RawBoard board;
    QHash<qsizetype, qsizetype> widths;
    QSet<QChar> symbols;
    qsizetype cells = 0;
    for (const SourceLine& line : lines) {
        const QString codes = codesOf(line.text.left(400), board);
        symbols += QSet<QChar>(codes.begin(), codes.end());
        ++widths[line.text.size()];
        cells += codes.size();
    }
    if (rows * 2 <= std::ssize(lines) && (rows < 2 || std::ssize(lines) - rows > 5)) {
        // Lines of one length, in a few symbols of the user's own.
        const bool isBlock = lines.size() > 1 && widths.size() == 1 && symbols.size() * 2 <= cells;
        return rows > 0 || isBlock ? Claim::IfTold : Claim::None;
    }
    // Any table of numbers is a grid, but only a level repeats so few of them.
    if (alphabet != Alphabet::Exam &&
        (rows < 2 || (alphabet == Alphabet::Numbers && symbols.size() * 3 > cells)))
        return Claim::IfTold;
    return alphabet == Alphabet::Exam && rows > 1 && rows == std::ssize(lines) && symbols.contains('h')
               ? Claim::Sure
               : Claim::Possible;
}

/// Takes a title and notes off either end. A line as wide as the board is never one: it is a bad row.
Problems dropProse(const TextFile& file, std::vector<SourceLine>& lines, const RowTest& looksLikeRow,
                   const Cancelled& cancelled) {
    static const QRegularExpression word("\\p{L}{3}");
    std::erase_if(lines, [](const SourceLine& line) { return line.text.startsWith(u"sep="); });
    const auto sample = std::ranges::find_if(lines, looksLikeRow);
    if (sample == lines.end())
        return {};
    const auto filledOf = [&](const SourceLine& line) {
        return codesOf(line.text, looksLikeRow.board).remove(looksLikeRow.board.codeOf({}));
    };
    const qsizetype width = filledOf(*sample).size();
    const auto isRow = [&](const SourceLine& line) {
        // Saying yes ends both searches below.
        if (isCancelled(cancelled))
            return true;
        const QString codes = filledOf(line);
        const bool hasSeparators = std::ranges::any_of(line.text, isSeparator);
        const bool hasWords =
            (hasSeparators || line.text.contains(' ')) && line.text.left(400).toString().contains(word);
        const auto symbols =
            std::ranges::count_if(codes, [&](QChar code) { return looksLikeRow.isSymbol(code); });
        const bool isOfCells =
            hasSeparators &&
            (codes.size() == width ? symbols > 0 : symbols * 2 >= codes.size() && symbols > 1);
        return looksLikeRow(line) || isOfCells || (codes.size() == width && !hasWords);
    };
    const auto first = std::ranges::find_if(lines, isRow);
    const auto last = std::find_if(lines.rbegin(), lines.rend(), isRow).base();
    Problems notes;
    for (auto line = lines.begin(); line != lines.end(); ++line)
        if (line < first || line >= last)
            notes.push_back(skippedLine(file.name, line->line, line->text.left(100).toString()));
    lines = std::vector<SourceLine>(first, last);
    return notes;
}

/// In a text maze a space is a cell, unless one follows every symbol.
bool hasSpacesForFloor(const std::vector<SourceLine>& lines) {
    static const QRegularExpression spaced(R"(\A\s*(?:\S )*\S\s*\z)");
    const auto any = [&lines](auto holds) { return std::ranges::any_of(lines, holds, &SourceLine::text); };
    return !any([](QStringView text) { return std::ranges::any_of(text.trimmed(), isSeparator); }) &&
           any([](QStringView text) { return !text.left(400).toString().contains(spaced); });
}

/// Takes off the margins that every row has, which `blank` fills. With `mayPad`, a row that ends early is
/// filled up too.
void trimMargins(RawBoard& board, QChar blank, bool mayPad) {
    qsizetype left = maxSide;
    qsizetype right = 0;
    for (const RawBoard::Row& row : board.rows) {
        const auto isFilled = [blank](QChar code) { return code != blank; };
        left = std::min<qsizetype>(left, std::ranges::find_if(row.codes, isFilled) - row.codes.begin());
        right = std::max<qsizetype>(right, row.codes.rend() -
                                               std::find_if(row.codes.rbegin(), row.codes.rend(), isFilled));
    }
    for (RawBoard::Row& row : board.rows)
        row.codes = (mayPad ? row.codes.leftJustified(right, blank) : row.codes).mid(left, right - left);
}

Result<Level> readText(const TextFile& file, const ImportOptions& options) {
    const QStringList mapped = mappedSymbols(options);
    const Alphabet alphabet = likeliestAlphabet(firstLines(file), mapped).first;
    RawBoard board;
    std::vector<SourceLine> lines = linesOf(file.text, options.cancelled);
    const Problems notes = lines.size() > mostSourceRows
                               ? Problems()
                               : dropProse(file, lines, {board, alphabet, mapped}, options.cancelled);
    const bool keepsSpaces =
        (alphabet == Alphabet::Text || mapped.contains("space")) && hasSpacesForFloor(lines);
    for (const SourceLine& line : lines) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        board.rows.push_back({line.line, keepsSpaces ? QString() : codesOf(line.text, board)});
        for (const QChar& symbol : line.text.left(keepsSpaces ? 2 * maxSide : 0))
            board.rows.back().codes +=
                board.codeOf(symbol.isSpace() ? QStringView(u" ") : QStringView(&symbol, 1));
    }
    trimMargins(board, board.codeOf(keepsSpaces ? u" " : u""),
                file.rows || (keepsSpaces && std::ranges::none_of(lines, [](const SourceLine& line) {
                                  return line.text.contains('.');
                              })));
    return levelOf(buildBoard(file, board, usualMeanings(board), options), notes);
}

} // namespace

std::vector<SourceLine> linesOf(QStringView text, const Cancelled& cancelled) {
    std::vector<SourceLine> lines;
    int line = 0;
    for (const QStringView piece : text.tokenize(u'\n')) {
        ++line;
        if (!std::ranges::all_of(
                piece, [](QChar character) { return isSeparator(character) || isPadding(character); }))
            lines.push_back({line, piece});
        if (lines.size() > mostSourceRows || isCancelled(cancelled))
            break;
    }
    return lines;
}

MazeFormat textFormat() {
    return {
        {"board", Message::tr("a board as text or cells"), sheetExtensions(), {Nature::Plain}, recogniseText},
        readText};
}

} // namespace playbench::maze
