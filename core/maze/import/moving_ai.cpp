#include "core/maze/import/formats.h"

#include "core/common/numbers.h"
#include "core/maze/model/matrix.h"

#include <QRegularExpression>

namespace playbench::maze {
namespace {

Claim recogniseMovingAi(const TextFile& file, const ImportOptions&) {
    static const QRegularExpression header(R"(^\s*type\s.*\s+(height|width)\s)",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::MultilineOption);
    return file.text.left(1'000).contains(header) ? Claim::Sure : Claim::None;
}

Result<Level> readMovingAi(const TextFile& file, const ImportOptions& options) {
    std::vector<SourceLine> rows = linesOf(file.text, options.cancelled);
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
    RawBoard board;
    TileMap meanings{{".", '0'}, {"G", '0'}, {"S", '0'}, {"@", 'h'}};
    std::vector<bool> isSeen(0x10000);
    for (const SourceLine& line : rows) {
        board.rows.push_back({line.line, line.text.trimmed().left(maxSide + 1).toString()});
        // Trees, water and whatever else there is cannot be walked on.
        for (const QChar symbol : std::as_const(board.rows.back().codes)) {
            if (!isSeen[symbol.unicode()])
                meanings.insert(symbol, meanings.value(symbol, 'h'));
            isSeen[symbol.unicode()] = true;
        }
    }
    return levelOf(buildBoard(file, board, meanings, options), notes);
}

} // namespace

MazeFormat movingAiFormat() {
    return {{"map", Message::tr("a Moving AI map"), {"map"}, {Nature::Plain}, recogniseMovingAi},
            readMovingAi};
}

Result<Inputs> writeMovingAi(const Scenario& scenario) {
    QString text = QString("type octile\nheight %1\nwidth %2\nmap\n")
                       .arg(scenario.grid.rows())
                       .arg(scenario.grid.columns());
    const qsizetype start = text.size();
    for (int row = 0; row < scenario.grid.rows(); ++row)
        text += matrixRow(scenario, row)
                    .replace('h', '@')
                    .replace('m', 'T')
                    .replace('0', '.')
                    .replace('1', '.')
                    .replace('s', '.') +
                '\n';
    Problems problems;
    if (text.indexOf('T', start) >= 0 || scenario.start || scenario.exit || !scenario.bombs.isEmpty())
        problems.push_back(note("lossy", {},
                                Message::tr("A Moving AI map holds only walls and floor: bricks become "
                                            "trees, and Bomberman, the exit and the bombs are left out.")));
    return {{{{}, text.toUtf8()}}, problems};
}

} // namespace playbench::maze
