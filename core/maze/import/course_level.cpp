#include "core/maze/import/formats.h"

#include "core/maze/model/matrix.h"

#include <QRegularExpression>

// The level files of students' Bomberman games. The first line, if it is there, gives the level's number and
// its rows and columns. Whatever is not #, *, p or x stands on floor: an enemy, an item or grass.
//
//     1 3 7
//     #######
//     #p * x#
//     #######
namespace playbench::maze {
namespace {

struct StatedSize {
    int rows = 0;
    int columns = 0;
};

std::optional<StatedSize> statedSize(QStringView firstLine) {
    static const QRegularExpression numbers(R"(\A\s*(?:\d+\s+)?(\d{1,9})\s+(\d{1,9})\s*\z)");
    const QRegularExpressionMatch match = numbers.match(firstLine.left(100).toString());
    if (!match.hasMatch())
        return std::nullopt;
    return StatedSize{match.captured(1).toInt(), match.captured(2).toInt()};
}

bool startsWithWall(const SourceLine& line) {
    return line.text.startsWith('#');
}

QStringView withoutTrailingSpaces(QStringView text) {
    while (!text.isEmpty() && text.back().isSpace())
        text.chop(1);
    return text;
}

Claim recogniseCourseLevel(const TextFile& file, const ImportOptions&) {
    const std::vector<SourceLine> lines = linesOf(QStringView(file.text).left(100'000));
    if (lines.size() < 3 || !startsWithWall(lines[1]))
        return Claim::None;
    if (statedSize(lines.front().text))
        return Claim::Sure;
    const auto anyHas = [&lines](QChar symbol) {
        return std::ranges::any_of(lines,
                                   [symbol](const SourceLine& line) { return line.text.contains(symbol); });
    };
    const QStringView top = withoutTrailingSpaces(lines.front().text);
    const bool isWalledIn = top.count('#') == top.size() && std::ranges::all_of(lines, startsWithWall);
    return isWalledIn && anyHas('p') && (anyHas('*') || anyHas('x')) ? Claim::Possible : Claim::None;
}

Result<Level> readCourseLevel(const TextFile& file, const ImportOptions& options) {
    std::vector<SourceLine> lines = linesOf(file.text, options.cancelled);
    const std::optional<StatedSize> size = lines.empty() ? std::nullopt : statedSize(lines.front().text);
    Problems notes;
    if (size) {
        const int header = lines.front().line;
        lines.erase(lines.begin());
        // The course's own levels end with a legend, after a blank line.
        auto end = std::ranges::adjacent_find(
            lines, [](const SourceLine& row, const SourceLine& next) { return next.line > row.line + 1; });
        end = end == lines.end() || end - lines.begin() + 1 < size->rows ? lines.end() : end + 1;
        if (const qsizetype columns = lines.empty() ? 0 : withoutTrailingSpaces(lines.front().text).size();
            end - lines.begin() != size->rows || columns != size->columns)
            return error(
                "bad-size", atLine(file.name, header),
                Message::tr(
                    "This line says %1 rows of %2 cells, but there are %3 rows, and the first has %4.")
                    .with(size->rows, size->columns, static_cast<qint64>(end - lines.begin()), columns));
        if (end != lines.end())
            notes.push_back(note("skipped-lines", atLine(file.name, end->line),
                                 Message::tr("The text from here on is not part of the level.")));
        lines.erase(end, lines.end());
    }
    RawBoard board;
    TileMap meanings{{"#", 'h'}, {"*", 'm'}, {"p", '1'}, {"x", 's'}, {"space", '0'}};
    QSet<QChar> seen;
    QStringList others;
    for (const SourceLine& line : lines) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        board.rows.push_back({line.line, {}});
        for (const QChar& symbol : withoutTrailingSpaces(line.text).left(maxSide + 1)) {
            const QChar code = board.codeOf({&symbol, 1});
            board.rows.back().codes += code;
            if (!seen.contains(code) && !meanings.contains(board.symbolOf(code)))
                others << board.symbolOf(code);
            seen << code;
        }
    }
    others.sort();
    for (const QString& symbol : std::as_const(others))
        meanings[symbol] = '0';
    if (const Result<TileMap> chosen = parseTileMap(options.settings))
        others.removeIf([&chosen](const QString& symbol) { return chosen->value(symbol, '0') != '0'; });
    if (!others.isEmpty())
        notes.push_back(note("skipped-things", Message::verbatim(file.name),
                             Message::tr("Enemies and items are left out, and their cells are floor: %1.")
                                 .with(others.mid(0, 30))));
    return levelOf(buildBoard(file, board, meanings, options), notes);
}

} // namespace

MazeFormat courseFormat() {
    return {
        {"level", Message::tr("a level of #, *, p and x"), {"txt"}, {Nature::Plain}, recogniseCourseLevel},
        readCourseLevel};
}

} // namespace playbench::maze
