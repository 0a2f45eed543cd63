#include "core/championship/import/formats.h"

#include "core/common/numbers.h"

// The Ergast database, as a folder of CSV files joined by id.
namespace playbench::championship {
namespace {

const SheetFields& ergastFields() {
    static const SheetFields fields{
        {"resultId"},    {"raceId"}, {"driverId"},     {"constructorId"}, {"driverRef"}, {"constructorRef"},
        {"circuitId"},   {"year"},   {"round"},        {"name"},          {"forename"},  {"surname"},
        {"nationality"}, {"number"}, {"positionText"}, {"points"},        {"rank"}};
    return fields;
}

enum class Role { Other, Results, Sprints, Races, Drivers, Constructors };

Role roleOf(const TextFile& file) {
    const SheetHeader header = findHeader(file, ergastFields());
    // A table that is already joined has its names beside its results.
    if (header.has("positionText") &&
        (header.has("surname") || header.has("driverRef") || header.has("year")))
        return Role::Other;
    if (header.has("resultId") && header.has("raceId") && header.has("driverId") &&
        header.has("positionText"))
        return stemOf(file.name).contains("sprint", Qt::CaseInsensitive) || !header.has("rank")
                   ? Role::Sprints
                   : Role::Results;
    if (findHeader(file, tidyFields()).has("position"))
        return Role::Other;
    if (header.has("raceId") && header.has("circuitId"))
        return Role::Races;
    return header.has("driverRef")        ? Role::Drivers
           : header.has("constructorRef") ? Role::Constructors
                                          : Role::Other;
}

/// A whole number is also a key, however a spreadsheet rewrote it.
QString valueOf(const Sheet& sheet, const SheetRow& row, const QString& field) {
    const QString cell = sheet.cell(row, field);
    if (cell == "\\N" || cell == "NULL")
        return {};
    const std::optional<qint64> number = parseInteger(cell);
    return number ? QString::number(*number) : cell;
}

/// One of the tables that results refer to.
struct Lookup {
    QString fileName;
    QString key;
    std::optional<Sheet> sheet;
    QHash<QString, const SheetRow*> rows;

    void index() {
        for (const SheetRow& row : sheet->rows)
            rows.insert(valueOf(*sheet, row, key), &row);
    }

    [[nodiscard]] QString operator()(const QString& id, const QString& field) const {
        return rows.contains(id) ? valueOf(*sheet, *rows[id], field) : QString();
    }
};

struct Folder {
    Lookup races{"races.csv", "raceId"};
    Lookup drivers{"drivers.csv", "driverId"};
    Lookup constructors{"constructors.csv", "constructorId"};

    void readResults(const Sheet& sheet, SessionType type, Source& source, const Cancelled& cancelled) const {
        for (const SheetRow& row : sheet.rows) {
            if (source.isOverfull() || isCancelled(cancelled))
                return;
            const auto value = [&](const QString& field) { return valueOf(sheet, row, field); };
            for (const Lookup* table : {&races, &drivers, &constructors})
                if (table->sheet && !table->rows.contains(value(table->key)))
                    return source.problems.push_back(
                        error("unknown-id", sheet.where(row, table->key),
                              Message::tr("%1 has no row with the id “%2”.")
                                  .with(table->sheet->file, excerpt(value(table->key)))));
            const QString race = value("raceId");
            const QString driver = value("driverId");
            SourceResult result{
                .file = sheet.file,
                .line = row.line,
                .season = std::clamp(races(race, "year").toInt(), 0, maxYear),
                .round = std::clamp(races(race, "round").toInt(), 0, maxRounds + 1),
                .race = races.sheet ? races(race, "name").remove(" Grand Prix") : "raceId " + race,
                .session = type,
                .entry = {.driver = drivers.sheet
                                        ? drivers(driver, "forename") + ' ' + drivers(driver, "surname")
                                        : "driverId " + driver,
                          .team = constructors.sheet ? constructors(value("constructorId"), "name")
                                                     : "constructorId " + value("constructorId"),
                          .number = value("number"),
                          .fastestLap = value("rank") == "1"},
                .givenName = drivers(driver, "forename"),
                .surname = drivers(driver, "surname"),
                .country = drivers(driver, "nationality"),
                .points = parseStatedPoints(value("points"))};
            if (!parsePosition(value("positionText"), result.entry))
                return source.problems.push_back(error("bad-position", sheet.where(row, "positionText"),
                                                       notAPosition(value("positionText"))));
            source.results.push_back(std::move(result));
        }
    }
};

Claim recogniseErgast(const TextFile& file, const ImportOptions&) {
    return roleOf(file) != Role::Other ? Claim::Sure : Claim::None;
}

void readErgast(const TextFiles& files, const ImportOptions& options, Source& source) {
    Folder folder;
    std::vector<std::pair<Sheet, SessionType>> results;
    // The files are all held at once, so they count as one table.
    qint64 cells = 0;
    for (const TextFile& file : files) {
        if (isCancelled(options.cancelled))
            return;
        const Role role = roleOf(file);
        if (role == Role::Other) {
            source.problems.push_back(note("skipped-file", Message::verbatim(file.name),
                                           Message::tr("This file is not needed, and was skipped.")));
            continue;
        }
        Result<Sheet> sheet =
            readSheet(file, ergastFields(), {}, maxResults, Message::tr("results"), {}, options.cancelled);
        append(source.problems, sheet.problems());
        if (!sheet)
            return;
        for (const SheetRow& row : sheet->rows)
            cells += row.cells.size();
        if (cells > maxCells)
            return source.problems.push_back(tooManyCells(file.name));
        if (role == Role::Results || role == Role::Sprints)
            results.emplace_back(std::move(*sheet),
                                 role == Role::Results ? SessionType::Race : SessionType::Sprint);
        else
            (role == Role::Races     ? folder.races
             : role == Role::Drivers ? folder.drivers
                                     : folder.constructors)
                .sheet = std::move(*sheet);
    }
    for (Lookup* table : {&folder.races, &folder.drivers, &folder.constructors}) {
        if (table->sheet)
            table->index();
        else
            source.problems.push_back(warning(
                "missing-file", Message::verbatim(files.front().name),
                Message::tr("Without %1, ids stand in for names. Import the whole folder to get them.")
                    .with(table->fileName)));
    }
    if (results.empty())
        source.problems.push_back(
            error("missing-file", Message::verbatim(files.front().name),
                  Message::tr("This is part of an Ergast folder, and results.csv is missing.")));
    for (const auto& [sheet, type] : results)
        folder.readResults(sheet, type, source, options.cancelled);
}

} // namespace

SeasonFormat ergastFormat() {
    return {{"ergast", Message::tr("Ergast's CSV files"), {"csv", "zip"}, {Nature::Plain}, recogniseErgast},
            readErgast};
}

} // namespace playbench::championship
