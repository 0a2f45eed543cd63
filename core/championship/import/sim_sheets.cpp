#include "core/championship/import/formats.h"

#include "core/common/names.h"

// The results of one session, as racing games export them in CSV.
namespace playbench::championship {
namespace {

bool hasHeadings(const SheetRow& row, const QStringList& keys) {
    return std::ranges::all_of(
        keys, [&row](const QString& key) { return std::ranges::count(row.cells, key, foldName) > 0; });
}

/// The file's rows, if one near the top has these headings, and the index of that one.
std::pair<SheetRows, qsizetype> rowsAround(const TextFile& file, const QStringList& keys, qsizetype count,
                                           const Cancelled& cancelled = {}) {
    for (const QChar separator : {u',', u';', u'\t'}) {
        const SheetRows top = firstRows(file, separator, 12);
        if (const auto header =
                std::ranges::find_if(top, [&](const SheetRow& row) { return hasHeadings(row, keys); });
            header != top.end()) {
            const Result<SheetRows> rows = splitRows(file, separator, count, cancelled);
            return {rows ? *rows : SheetRows(), rows ? header - top.begin() : -1};
        }
    }
    return {{}, -1};
}

/// Choices for those of the headings that the row has.
ColumnChoices present(const SheetRow& row, const std::vector<std::pair<QString, QString>>& wanted) {
    ColumnChoices choices;
    for (const auto& [field, heading] : wanted)
        if (heading.isEmpty() || row.cells.contains(heading, Qt::CaseInsensitive))
            choices.insert(field, heading);
    return choices;
}

const QStringList iRacingKeys{"finpos", "custid"};
const QStringList f1GameKeys{"pos", "driver", "grid", "stops", "best", "time"};

Claim recogniseIRacing(const TextFile& file, const ImportOptions&) {
    return rowsAround(file, iRacingKeys, 12).second >= 0 ? Claim::Sure : Claim::None;
}

/// Small tables about the session stand above the results.
void readIRacing(const TextFiles& files, const ImportOptions& options, Source& source) {
    const TextFile& file = files.front();
    const auto [rows, header] = rowsAround(file, iRacingKeys, maxDrivers + 20, options.cancelled);
    if (header < 0)
        return readTable(file, options, source);
    // "Car" is the model, and "Team ID" is the driver's own id unless it is a team event.
    TableHints hints{present(rows[header], {{"position", "Fin Pos"},
                                            {"number", "Car #"},
                                            {"status", "Out"},
                                            {"fastest_lap", "Fastest Lap Time"},
                                            {"team", {}},
                                            {"team_id", {}},
                                            {"points", {}}})};
    if (header > 1)
        hints.race = rows[1].cells.value(rows[0].cells.indexOf("Track"));
    const qsizetype id = rows[header].cells.indexOf("Cust ID");
    if (const auto team =
            std::find_if(rows.begin() + header, rows.end(),
                         [id](const SheetRow& row) { return row.cells.value(id).startsWith('-'); });
        team != rows.end())
        return source.problems.push_back(
            error("team-event", atLine(file.name, team->line),
                  Message::tr("This is a team event, with a row for each car and for each of its drivers. "
                              "Keep one row a car, with no negative Cust ID.")));
    readTable(withRows(file, {rows.begin() + header, rows.end()}), options, source, hints);
}

Claim recogniseF1Game(const TextFile& file, const ImportOptions&) {
    return rowsAround(file, f1GameKeys, 12).second >= 0 && !hasRaces(findHeader(file, tidyFields()))
               ? Claim::Sure
               : Claim::None;
}

/// A table of incidents follows the results.
void readF1Game(const TextFiles& files, const ImportOptions& options, Source& source) {
    const auto [rows, header] = rowsAround(files.front(), f1GameKeys, maxDrivers + 20, options.cancelled);
    if (header < 0)
        return readTable(files.front(), options, source);
    SheetRows results(rows.begin() + header,
                      std::find_if(rows.begin() + header, rows.end(),
                                   [](const SheetRow& row) { return hasHeadings(row, {"incident"}); }));
    // Those who hide their names online are all called "Player".
    QHash<QString, int> uses;
    const auto amend = [&source, &uses](const Sheet& sheet, const SheetRow&, SourceResult& result) {
        if (uses.isEmpty())
            for (const SheetRow& row : sheet.rows)
                ++uses[sheet.cell(row, "driver")];
        if (result.entry.driver.isEmpty() || uses.value(result.entry.driver) < 2)
            return;
        const QString shared =
            std::exchange(result.entry.driver,
                          QString("%1 %2").arg(result.entry.driver).arg(result.line - sheet.header.row.line));
        source.problems.push_back(
            warning("shared-name", atLine(result.file, result.line),
                    Message::tr("Several drivers are called “%1”. This one was named “%2”.")
                        .with(shared, result.entry.driver)));
    };
    readTable(withRows(files.front(), std::move(results)), options, source,
              {.columns = present(rows[header], {{"fastest_lap", "Best"}}), .amend = amend});
}

} // namespace

SeasonFormat iRacingFormat() {
    return {{"iracing", Message::tr("iRacing's CSV"), sheetExtensions(), {Nature::Plain}, recogniseIRacing},
            readIRacing};
}

SeasonFormat f1GameFormat() {
    return {{"f1game",
             Message::tr("the F1 game's session CSV"),
             sheetExtensions(),
             {Nature::Plain},
             recogniseF1Game},
            readF1Game};
}

} // namespace playbench::championship
