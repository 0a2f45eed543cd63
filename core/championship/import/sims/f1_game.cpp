#include "core/championship/import/sims/sim_event.h"

#include "core/championship/import/sheets/result_row.h"
#include "core/common/cell.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

// The F1 game's session CSV. Its headings are in the player's language, but its columns keep their order.
namespace playbench::championship {
namespace {

enum GameColumn {
    PlaceColumn,
    NameColumn,
    TeamNameColumn,
    StartColumn,
    StopsColumn,
    BestColumn,
    TimeColumn,
    PointsColumn,
    DriverTypeColumn
};
const QStringList gameFields{"position", "driver", "team", "grid", "", "fastest_lap", "time", "points"};

bool isGameResult(const SheetRow& row) {
    return row.cells.size() > TimeColumn && parseInteger(row.cells[PlaceColumn]);
}

/// In any language, it has several cells and no digit.
bool isIncidentsHeading(const SheetRow& row) {
    return row.cells.size() > 2 &&
           std::ranges::none_of(row.cells.join(""), [](QChar letter) { return letter.isDigit(); });
}

/// Where each of the game's columns is, if the headings are its English ones. A spreadsheet may have moved
/// them.
QList<int> englishColumns(const SheetHeader& header) {
    QList<int> columns;
    for (const char* heading :
         {"Pos.", "Driver", "Team", "Grid", "Stops", "Best", "Time", "Pts.", "driver type"})
        columns << columnOf(header, heading);
    return columns.first(PointsColumn).contains(-1) ? QList<int>() : columns;
}

/// In another language, the winner's row must have the game's shape, and no heading may say otherwise.
bool hasGameLayout(const TextFile& file) {
    const SheetHeader header = findHeader(file, tidyFields());
    if (hasRaces(header))
        return false;
    if (!englishColumns(header).isEmpty())
        return true;
    for (auto column = header.columns.begin(); column != header.columns.end(); ++column)
        if (gameFields.value(*column) != column.key())
            return false;
    const SheetRows rows = firstRows(file, header.separator, 12);
    const auto winner =
        std::ranges::find_if(rows, [&header](const SheetRow& row) { return row.line > header.row.line; });
    return winner != rows.end() && isGameResult(*winner) && !isGameResult(header.row) &&
           parseInteger(winner->cells[StartColumn]) && parseInteger(winner->cells[StopsColumn]) &&
           winner->cells[BestColumn].contains(':') && winner->cells[TimeColumn].contains(':');
}

/// The headings and the results, in the game's own order of columns.
SheetRows gameRows(const TextFile& file, const Cancelled& cancelled, Problems& problems) {
    const SheetHeader header = findHeader(file, tidyFields());
    const QList<int> columns = englishColumns(header);
    SheetRows rows;
    for (const SheetRow& row :
         valueAt(Message::verbatim(file.name), splitRows(file, header.separator, 2LL * maxDrivers, cancelled),
                 problems)) {
        if (rows.size() > 1 && isIncidentsHeading(row)) {
            problems.push_back(note(
                "incidents", atLine(file.name, row.line),
                Message::tr("The incidents from here on are left out. The results already allow for them.")));
            break;
        }
        if (row.line < header.row.line) {
            problems.push_back(skippedLine(file.name, row.line, row.cells.join(' ')));
            continue;
        }
        rows.push_back({row.line, columns.isEmpty() ? row.cells : QStringList()});
        for (const int column : columns)
            rows.back().cells << row.cells.value(column);
    }
    return rows;
}

/// "+ 1 Runde" is a lap down, and any other word in place of a time means that the car is out.
QString inEnglish(const QString& time) {
    static const QRegularExpression lapsDown(R"(\A\+\s*(\d+)\s*\pL)");
    if (const QRegularExpressionMatch match = lapsDown.match(time); match.hasMatch())
        return '+' + match.captured(1) + " laps";
    Entry entry;
    if (time.isEmpty() || !time.front().isLetter() || parsePosition(time, entry))
        return time;
    return time.contains('Q', Qt::CaseInsensitive) ? "DSQ" : "DNF";
}

void readF1Game(const TextFiles& files, const ImportOptions& options, Source& source) {
    const TextFile& file = files.front();
    SheetRows rows = gameRows(file, options.cancelled, source.problems);
    if (rows.empty())
        return;
    QHash<QString, int> uses;
    for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
        if (row->cells.size() > TimeColumn)
            row->cells[TimeColumn] = inEnglish(row->cells[TimeColumn]);
        ++uses[row->cells.value(NameColumn)];
        ++uses[row->cells.value(NameColumn) + '\n' + row->cells.value(TeamNameColumn)];
    }
    // Those who hide their names online are all called "Player", which is also their type. They go by their
    // team.
    const auto identify = [&uses](const Sheet&, const SheetRow& row, SourceResult& result) {
        const QString name = row.cells.value(NameColumn);
        const bool isHidden =
            uses.value(name) > 1 || name == "Player" || name == row.cells.value(DriverTypeColumn);
        if (name.isEmpty() || !isHidden)
            return;
        result.entry.driver = name + " (" + row.cells.value(TeamNameColumn) + ')';
        result.isAnonymous = uses.value(name + '\n' + row.cells.value(TeamNameColumn)) > 1;
    };
    TableHints hints{.amend = identify};
    for (int column = 0; column < std::min(gameFields.size(), rows.front().cells.size()); ++column)
        if (!gameFields[column].isEmpty())
            hints.columns.insert(gameFields[column], '#' + QString::number(column + 1));
    readTable(withRows(file, std::move(rows)), options, source, hints);
}

} // namespace

SeasonFormat f1GameFormat() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return hasGameLayout(file) ? Claim::Sure : Claim::None;
    };
    return {
        {"f1game", Message::tr("the F1 game's session CSV"), sheetExtensions(), {Nature::Plain}, recognise},
        readF1Game};
}

} // namespace playbench::championship
