#include "core/championship/import/source.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

// The Ergast database as a folder of CSV files joined by id, and as the JSON that Jolpica serves.
namespace playbench::championship::detail {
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
    if (header.has("resultId") && header.has("raceId"))
        return file.name.contains("sprint", Qt::CaseInsensitive) || !header.has("rank") ? Role::Sprints
                                                                                        : Role::Results;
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

QString withoutGrandPrix(QString name) {
    return name.remove(" Grand Prix");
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

    void readResults(const Sheet& sheet, SessionType type, Source& source) const {

        for (const SheetRow& row : sheet.rows) {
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
                .race = races.sheet ? withoutGrandPrix(races(race, "name")) : "raceId " + race,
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

/// Jolpica writes every number as a string.
int numberIn(const JsonNode& node, int most) {
    const QString text = node.text();
    const qint64 number = parseInteger(text).value_or(0);
    if (node.exists() && (number < 1 || number > most))
        node.fail("out-of-range", notInRange(text, 1, most));
    return static_cast<int>(std::clamp<qint64>(number, 0, most));
}

SourceResult readJolpicaResult(JsonNode node, SourceResult result) {
    JsonNode driver = node.required("Driver");
    result.givenName = driver["givenName"].text();
    result.surname = driver.required("familyName").text();
    result.country = driver["nationality"].text();
    result.points = parseStatedPoints(node["points"].text());
    result.entry = {.driver = result.givenName + ' ' + result.surname,
                    .team = node["Constructor"]["name"].text(),
                    .number = node["number"].text(),
                    .fastestLap =
                        result.session == SessionType::Race && node["FastestLap"]["rank"].text() == "1"};
    if (const JsonNode position = node.required("positionText");
        position.exists() && !parsePosition(position.text(), result.entry))
        position.fail("bad-position", notAPosition(position.text()));
    return result;
}

} // namespace

bool isErgastTable(const TextFile& file) {
    return roleOf(file) != Role::Other;
}

void readErgast(const TextFiles& files, Source& source) {
    Folder folder;
    std::vector<std::pair<Sheet, SessionType>> results;
    for (const TextFile& file : files) {
        const Role role = roleOf(file);
        if (role == Role::Other) {
            source.problems.push_back(note("skipped-file", Message::verbatim(file.name),
                                           Message::tr("This file is not needed, and was skipped.")));
            continue;
        }
        Result<Sheet> sheet = readSheet(file, ergastFields(), {}, maxResults, Message::tr("results"));
        append(source.problems, sheet.problems());
        if (!sheet)
            return;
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
        folder.readResults(sheet, type, source);
}

bool isJolpica(const TextFile& file) {
    return QStringView(file.text).left(200).contains(u"\"MRData\"");
}

void readJolpica(const TextFile& file, Source& source) {
    Result<JsonNode> root = JsonNode::parse(file);
    if (!root)
        return append(source.problems, root.problems());
    JsonNode data = root->required("MRData");
    int count = 0;
    for (JsonNode& race :
         data.required("RaceTable").required("Races").items(maxResults, Message::tr("rounds"))) {
        SourceResult session{.file = file.name,
                             .season = numberIn(race["season"], maxYear),
                             .round = numberIn(race.required("round"), maxRounds),
                             .race = withoutGrandPrix(race["raceName"].text())};
        source.calendar.push_back(session);
        for (const SessionType type : {SessionType::Race, SessionType::Sprint}) {
            session.session = type;
            for (const JsonNode& result : race[type == SessionType::Race ? "Results" : "SprintResults"].items(
                     maxDrivers, Message::tr("drivers"))) {
                source.results.push_back(readJolpicaResult(result, session));
                ++count;
            }
        }
        if (race["Sprint"].exists())
            source.calendar.push_back(session);
    }
    if (count > 0) {
        // Pages of one list share its address up to the question mark.
        auto& [seen, total] = source.pages[data["url"].text().section('?', 0, 0)];
        seen += count;
        total = data["total"].text().toInt();
    }
    append(source.problems, root->problems());
}

} // namespace playbench::championship::detail
