#include "core/championship/import/sims/sim_event.h"

#include "core/championship/import/result_row.h"
#include "core/common/cell.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

// The F1 game's session CSV. Its headings are in the player's language, but its columns keep their order.
namespace playbench::championship {
namespace {

enum GameColumn { Place, Name, TeamName, Grid, Stops, Best, Time, Points, DriverType };
const QStringList gameFields{"position", "driver", "team", "grid", "", "fastest_lap", "time", "points"};

bool isGameResult(const SheetRow& row) {
    return row.cells.size() > Time && parseInteger(row.cells[Place]);
}

/// In any language, it has several cells and no digit.
bool isIncidentsHeading(const SheetRow& row) {
    return row.cells.size() > 2 &&
           std::ranges::none_of(row.cells.join(""), [](QChar letter) { return letter.isDigit(); });
}

/// Whether the winner's row has the game's shape and no heading says otherwise.
bool hasGameLayout(const TextFile& file) {
    const SheetHeader header = findHeader(file, tidyFields());
    const SheetRows rows = firstRows(file, header.separator, 2);
    if (rows.size() < 2 || !isGameResult(rows[1]) || rows[0].cells.size() <= Time ||
        parseInteger(rows[0].cells[Place]))
        return false;
    for (auto column = header.columns.begin(); column != header.columns.end(); ++column)
        if (gameFields.value(*column) != column.key())
            return false;
    const QStringList& winner = rows[1].cells;
    return parseInteger(winner[Grid]) && parseInteger(winner[Stops]) && winner[Best].contains(':') &&
           winner[Time].contains(':');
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
    Result<SheetRows> rows =
        splitRows(file, findHeader(file, tidyFields()).separator, maxDrivers + 1, options.cancelled);
    if (!rows || rows->empty())
        return append(source.problems, rows.problems());
    const auto end = std::find_if(rows->begin() + 1, rows->end(), isIncidentsHeading);
    if (end != rows->end())
        source.problems.push_back(note(
            "incidents", atLine(file.name, end->line),
            Message::tr("The incidents from here on are left out. The results already allow for them.")));
    rows->erase(end, rows->end());
    QHash<QString, int> uses;
    for (auto row = rows->begin() + 1; row != rows->end(); ++row) {
        if (row->cells.size() > Time)
            row->cells[Time] = inEnglish(row->cells[Time]);
        ++uses[row->cells.value(Name)];
        ++uses[row->cells.value(Name) + '\n' + row->cells.value(TeamName)];
    }
    // Those who hide their names online are all called "Player", which is also their type. They go by their
    // team.
    const auto identify = [&uses](const Sheet&, const SheetRow& row, SourceResult& result) {
        const QString name = row.cells.value(Name);
        const bool isHidden = uses.value(name) > 1 || name == "Player" || name == row.cells.value(DriverType);
        if (name.isEmpty() || !isHidden)
            return;
        result.entry.driver = name + " (" + row.cells.value(TeamName) + ')';
        result.isAnonymous = uses.value(name + '\n' + row.cells.value(TeamName)) > 1;
    };
    TableHints hints{.amend = identify};
    for (int column = 0; column < std::min(gameFields.size(), rows->front().cells.size()); ++column)
        if (!gameFields[column].isEmpty())
            hints.columns.insert(gameFields[column], '#' + QString::number(column + 1));
    readTable(withRows(file, std::move(*rows)), options, source, hints);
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
