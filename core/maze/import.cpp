#include "core/maze/import.h"

#include "core/common/numbers.h"
#include "core/maze/matrix.h"

#include <QRegularExpression>

namespace playbench::maze {
namespace {

/// A stretch of the file that should hold one row.
struct SourceRow {
    int line = 0;
    QStringView text;
};

using SourceRows = std::vector<SourceRow>;

/// Past this many rows the board is too large whatever else is in the file.
constexpr size_t mostSourceRows = maxSide + 100;

bool isSeparator(QChar character) {
    return character == ',' || character == ';' || character == '\t';
}

bool isPadding(QChar character) {
    return character.isSpace() || QStringView(u"\"'‘’“”`").contains(character);
}

/// The row's cells, one character each. An empty cell before the last becomes "∅", which no board holds.
QString symbolsOf(QStringView text) {
    QString symbols;
    symbols.reserve(std::min<qsizetype>(text.size(), maxSide + 1));
    qsizetype separators = 0;
    for (qsizetype at = 0; at < text.size() && symbols.size() <= maxSide; ++at) {
        const QChar character = text[at];
        if (isSeparator(character)) {
            ++separators;
        } else if (character.isLetterOrNumber() || !isPadding(character)) {
            if (separators > 1 && !symbols.isEmpty())
                symbols += u'∅';
            separators = 0;
            symbols += character;
            // A spreadsheet's "1.0", or its "1,0" where commas do not separate cells.
            const bool hasDecimals =
                character.isDigit() && at + 2 < text.size() && text[at + 2] == '0' &&
                (text[at + 1] == '.' || (text[at + 1] == ',' && text.left(16).contains(';')));
            if (hasDecimals)
                for (++at; at + 1 < text.size() && text[at + 1] == '0';)
                    ++at;
        }
    }
    return symbols;
}

bool isSymbol(QChar character) {
    return QStringView(u"hm01sHMS").contains(character);
}

/// Mostly symbols, so that a row with a typing mistake is reported rather than skipped as prose.
bool looksLikeRow(const SourceRow& row) {
    const QString symbols = symbolsOf(row.text.left(400));
    return std::ranges::count_if(symbols, isSymbol) * 3 >= symbols.size() * 2 && !symbols.isEmpty();
}

SourceRows linesOf(QStringView text) {
    SourceRows rows;
    int line = 0;
    for (const QStringView piece : text.tokenize(u'\n')) {
        ++line;
        if (!std::ranges::all_of(
                piece, [](QChar character) { return isSeparator(character) || isPadding(character); }))
            rows.push_back({line, piece});
        if (rows.size() > mostSourceRows)
            break;
    }
    return rows;
}

/// Where a Python list of lists opens, or -1.
qsizetype pythonStart(const TextFile& file) {
    static const QRegularExpression opening(R"(\[\s*\[\s*['"‘“]?[hm01s]['"’”]?\s*[,\]])",
                                            QRegularExpression::CaseInsensitiveOption);
    return file.text.left(100'000).indexOf(opening);
}

Result<SourceRows> pythonRows(const TextFile& file, qsizetype start) {
    const QStringView text = file.text;
    SourceRows rows;
    int line = static_cast<int>(text.left(start).count('\n')) + 1;
    for (qsizetype at = start + 1; at < text.size() && rows.size() <= mostSourceRows; ++at) {
        if (text[at] == ']')
            return rows;
        if (text[at] == '#')
            at = text.indexOf('\n', at) < 0 ? text.size() - 1 : text.indexOf('\n', at);
        if (text[at] == '[') {
            const qsizetype close = text.indexOf(']', at);
            if (close < 0 || text.mid(at + 1, close - at).contains('['))
                break;
            rows.push_back({line, text.mid(at + 1, close - at - 1)});
            line += static_cast<int>(rows.back().text.count('\n'));
            at = close;
        } else if (!isSeparator(text[at]) && !isPadding(text[at])) {
            break;
        }
        line += text[at] == '\n';
    }
    if (rows.size() > mostSourceRows)
        return rows;
    return error("bad-list", atLine(file.name, line),
                 Message::tr("A bracket is missing from the list of lists."));
}

/// Takes a title and notes off either end. A line as wide as the board is never one: it is a bad row.
Problems dropProse(const TextFile& file, SourceRows& rows) {
    const auto sample = std::ranges::find_if(rows, looksLikeRow);
    if (sample == rows.end())
        return {};
    const qsizetype width = symbolsOf(sample->text).size();
    const auto isRow = [&](const SourceRow& row) {
        const QString symbols = symbolsOf(row.text);
        const bool isSpelledOut =
            row.text.count(',') + row.text.count(';') + row.text.count('\t') + row.text.count(' ') > 0;
        const bool hasWords =
            isSpelledOut && row.text.left(400).toString().contains(QRegularExpression("\\p{L}{3}"));
        return looksLikeRow(row) || (symbols.size() == width && !hasWords && !row.text.startsWith(u"sep="));
    };
    const auto first = std::ranges::find_if(rows, isRow);
    const auto last = std::find_if(rows.rbegin(), rows.rend(), isRow).base();
    Problems notes;
    for (auto row = rows.begin(); row != rows.end(); ++row)
        if ((row < first || row >= last) && !row->text.startsWith(u"sep="))
            notes.push_back(skippedLine(file.name, row->line, row->text.left(100).toString()));
    rows = SourceRows(first, last);
    return notes;
}

Result<Scenario> readRows(const TextFile& file, const SourceRows& rows, QString (*toSymbols)(QStringView),
                          Problems problems) {
    const qsizetype columns = rows.empty() ? 0 : toSymbols(rows.front().text).size();
    if (std::optional<Problem> mistake = sizeMistake(std::ssize(rows), columns)) {
        mistake->where = Message::verbatim(file.name);
        return *mistake;
    }
    MatrixReader reader(static_cast<int>(rows.size()), static_cast<int>(columns));
    for (const SourceRow& row : rows) {
        if (std::optional<Problem> mistake = reader.addRow(toSymbols(row.text))) {
            mistake->where = atLine(file.name, row.line);
            problems.push_back(*mistake);
            if (hasEnoughErrors(problems))
                break;
        }
    }
    return {reader.scenario(), problems};
}

bool isMovingAi(const TextFile& file) {
    static const QRegularExpression header(R"(^\s*type\s.*\s+(height|width)\s)",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::MultilineOption);
    return file.text.left(1'000).contains(header);
}

QString movingAiSymbols(QStringView text) {
    QString symbols = text.trimmed().left(maxSide + 1).toString();
    for (QChar& symbol : symbols)
        symbol = symbol == '.' || symbol == 'G' || symbol == 'S' ? '0' : 'h';
    return symbols;
}

Result<Scenario> importMovingAi(const TextFile& file) {
    SourceRows rows = linesOf(file.text);
    QMap<QString, qint64> stated;
    auto row = rows.begin();
    for (; row != rows.end() && row->text.trimmed().compare(u"map", Qt::CaseInsensitive) != 0; ++row) {
        const QString words = row->text.left(100).toString().simplified().toLower();
        stated[words.section(' ', 0, 0)] = parseInteger(words.section(' ', 1)).value_or(0);
    }
    const Message where = Message::verbatim(file.name);
    if (row == rows.end() || stated["height"] < 1 || stated["width"] < 1)
        return error("bad-header", where,
                     Message::tr("A Moving AI map starts with the lines type, height N, width N and map."));
    if (std::optional<Problem> mistake = sizeMistake(stated["height"], stated["width"])) {
        mistake->where = where;
        return *mistake;
    }
    rows.erase(rows.begin(), row + 1);
    Problems notes;
    while (std::ssize(rows) > stated["height"] && rows.back().text.trimmed().size() != stated["width"]) {
        notes.push_back(skippedLine(file.name, rows.back().line, rows.back().text.left(100).toString()));
        rows.pop_back();
    }
    if (std::ssize(rows) != stated["height"])
        return error("wrong-size", where,
                     Message::tr("The header says height %1, but the map has %2 rows.")
                         .with(stated["height"], rows.size()));
    if (const qsizetype width = rows.front().text.trimmed().size(); width != stated["width"])
        return error(
            "ragged-row", atLine(file.name, rows.front().line),
            Message::tr("The header says width %1, but row 0 has %2 cells.").with(stated["width"], width));
    return readRows(file, rows, movingAiSymbols, notes);
}

} // namespace

Likeness recognise(const TextFiles& files, const ImportOptions&) {
    const TextFile& file = files.front();
    if (isMovingAi(file))
        return Likeness::Sure;
    const SourceRows rows = linesOf(QStringView(file.text).left(100'000));
    const auto matrixRows = std::ranges::count_if(rows, looksLikeRow);
    const bool isMatrix =
        matrixRows * 2 > std::ssize(rows) || (matrixRows >= 2 && std::ssize(rows) - matrixRows <= 5);
    return isMatrix || pythonStart(file) >= 0 ? Likeness::Possible : Likeness::None;
}

Result<Scenario> importMaze(const TextFiles& files, const ImportOptions&) {
    if (files.size() > 1)
        return error("several-inputs", Message::verbatim(files[1].name),
                     Message::tr("A board comes from one input alone."));
    const TextFile& file = files.front();
    if (isMovingAi(file))
        return importMovingAi(file);
    if (const qsizetype start = pythonStart(file); start >= 0) {
        const Result<SourceRows> rows = pythonRows(file, start);
        if (!rows)
            return rows.problems();
        return readRows(file, *rows, symbolsOf, {});
    }
    SourceRows rows = linesOf(file.text);
    const Problems notes = rows.size() > mostSourceRows ? Problems() : dropProse(file, rows);
    return readRows(file, rows, symbolsOf, notes);
}

} // namespace playbench::maze
