#include "core/championship/import/sims/sim_event.h"

#include "core/championship/import/sheets/result_row.h"
#include "core/common/cell.h"
#include "core/common/numbers.h"

// iRacing: a session's CSV, and an event's JSON. In a team event, the team is the entry.
namespace playbench::championship {
namespace {

/// One who lost the connection near the end is still classified.
void readReasonOut(const QString& reason, SimCar& car) {
    if (reason.startsWith("DQ") || reason.startsWith("Disq"))
        car.status = "DSQ";
    else if (!reason.isEmpty() && reason != "Running")
        car.statusIfShort = "DNF";
    else if (car.laps == 0)
        car.status = "DNF";
}

const SheetFields& iRacingFields() {
    static const SheetFields fields{
        {"Fin Pos"}, {"Cust ID"},  {"Name"},      {"Car #"},        {"Car Class"},       {"Start Pos"},
        {"Out"},     {"Interval"}, {"Laps Comp"}, {"Qualify Time"}, {"Fastest Lap Time"}};
    return fields;
}

Claim recogniseIRacing(const TextFile& file, const ImportOptions&) {
    const SheetHeader header = findHeader(file, iRacingFields());
    return header.has("Fin Pos") && header.has("Cust ID") ? Claim::Sure : Claim::None;
}

/// 0 if there is none. A spreadsheet may have cut it to "01:43.6".
qint64 qualifyingLap(const QString& cell) {
    return parseRaceTime(cell).value_or(RaceTime()).millis;
}

SimCar iRacingCar(const Sheet& sheet, const SheetRow& row) {
    const auto count = [&](const QString& field) {
        return static_cast<int>(
            std::clamp<qint64>(parseInteger(sheet.cell(row, field)).value_or(-1), -1, 1'000'000));
    };
    const std::optional<qint64> id = parseInteger(sheet.cell(row, "Cust ID"));
    SimCar car{.driver = {sheet.cell(row, "Name"), id ? QString::number(*id) : QString()},
               .number = sheet.cell(row, "Car #"),
               .carClass = sheet.cell(row, "Car Class"),
               .laps = count("Laps Comp"),
               .grid = count("Start Pos"),
               .bestLap = parseLapTime(sheet.cell(row, "Fastest Lap Time"))
                              .value_or(qualifyingLap(sheet.cell(row, "Qualify Time"))),
               .time = parseRaceTime(sheet.cell(row, "Interval"))};
    if (car.time)
        car.time->isGap = true;
    readReasonOut(sheet.cell(row, "Out"), car);
    return car;
}

/// Small tables about the session may stand above the results. They do not give its type, but only a race has
/// a grid.
void readIRacing(const TextFiles& files, const ImportOptions& options, Source& source) {
    const TextFile& file = files.front();
    Sheet sheet{file.name, findHeader(file, iRacingFields())};
    const Result<SheetRows> rows =
        splitRows(file, sheet.header.separator, 10LL * maxDrivers, options.cancelled);
    if (!rows)
        return append(source.problems, rows.problems());
    SimEvent event{"iracing"};
    if (rows->size() > 2 && (*rows)[1].line < sheet.header.row.line)
        event.track = (*rows)[1].cells.value((*rows)[0].cells.indexOf("Track"));
    std::ranges::copy_if(*rows, std::back_inserter(sheet.rows),
                         [&sheet](const SheetRow& row) { return row.line > sheet.header.row.line; });
    const auto placeOf = [&sheet](const SheetRow& row) { return parseInteger(sheet.cell(row, "Fin Pos")); };
    const auto any = [&sheet](const QString& field, auto holds) {
        return std::ranges::any_of(sheet.rows,
                                   [&](const SheetRow& row) { return holds(sheet.cell(row, field)); });
    };
    std::ranges::stable_sort(sheet.rows, {}, placeOf);
    const bool isForTeams = any("Cust ID", [](const QString& id) { return id.startsWith('-'); });
    if (isForTeams)
        event.problems.push_back(note(
            "skipped-drivers", {},
            Message::tr(
                "This is a team event, so each team is an entry, and its drivers' own rows are left out.")));

    SimSession session{.name = "Practice"};
    if (!sheet.header.has("Start Pos") ||
        any("Start Pos", [](const QString& place) { return parseInteger(place) > 0; }) ||
        options.settings.contains("session"))
        session.type = SessionType::Race;
    else if (any("Qualify Time", [](const QString& time) { return qualifyingLap(time) > 0; }))
        session.type = SessionType::Qualifying;
    for (const SheetRow& row : sheet.rows) {
        if (!placeOf(row))
            event.problems.push_back(row.cells.size() > 2
                                         ? error("bad-position", sheet.where(row, "Fin Pos"),
                                                 notAPosition(sheet.cell(row, "Fin Pos")))
                                         : skippedLine(file.name, row.line, row.cells.join(' ')));
        else if (!isForTeams || sheet.cell(row, "Cust ID").startsWith('-'))
            session.cars.push_back(iRacingCar(sheet, row));
        if (std::ssize(event.problems) > 20)
            break;
    }
    event.sessions = {session};
    readEvent(file, event, options, source);
}

/// Times are in ten-thousandths of a second, and places count from 0.
SimCar iRacingCar(const QJsonValue& result, const QHash<QString, QString>& classes) {
    SimCar car{.driver = {result["display_name"].toString(), textIn(result["cust_id"])},
               .number = textIn(result["livery"]["car_number"]),
               .carClass =
                   result["car_class_short_name"].toString(classes.value(textIn(result["car_class_id"]))),
               .laps = countIn(result["laps_complete"]),
               .grid = countIn(result["starting_position"]) + 1,
               .bestLap = lapMillis(numberIn(result["best_lap_time"]) / 10)};
    if (result["driver_results"].isArray())
        car.driver.id = '-' + textIn(result["team_id"]).remove('-');
    if (const double gap = numberIn(result["interval"]); gap >= 0 && !textIn(result["interval"]).isEmpty())
        car.time = RaceTime{totalTime(gap / 10).value_or(RaceTime()).millis, 0, true};
    readReasonOut(result["reason_out"].toString(), car);
    return car;
}

QList<QJsonValue> sortedBy(const QJsonValue& list, const char* key) {
    const QJsonArray array = list.toArray();
    QList<QJsonValue> items(array.begin(), array.end());
    std::ranges::stable_sort(items, {}, [key](const QJsonValue& item) { return numberIn(item[key]); });
    return items;
}

SimEvent readIRacingEvent(const QJsonObject& file, const Cancelled& cancelled) {
    // The web site wraps what its data service gives.
    const QJsonObject root = file["data"].isObject() ? file["data"].toObject() : file;
    QHash<QString, QString> classes;
    for (const QJsonValue carClass : root["car_classes"].toArray())
        classes.insert(textIn(carClass["car_class_id"]), carClass["short_name"].toString());
    SimEvent event{"iracing", root["track"]["track_name"].toString()};
    for (const QJsonValue& stated : sortedBy(root["session_results"], "simsession_number")) {
        SimSession& session = event.sessions.emplace_back();
        session.name = nameFromSlug(stated["simsession_name"].toString().toLower().replace(' ', '-'));
        if (const QString type = stated["simsession_type_name"].toString(); type == "Race")
            session.type = SessionType::Race;
        else if (type.contains("Qualif"))
            session.type = SessionType::Qualifying;
        for (const QJsonValue& result : sortedBy(stated["results"], "finish_position"))
            if (std::ssize(session.cars) <= maxDrivers && !isCancelled(cancelled))
                session.cars.push_back(iRacingCar(result, classes));
    }
    return event;
}

} // namespace

SeasonFormat iRacingFormat() {
    return {{"iracing", Message::tr("iRacing's CSV"), sheetExtensions(), {Nature::Plain}, recogniseIRacing},
            readIRacing};
}

SeasonFormat iRacingJsonFormat() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return claimForKeys(file, {"session_results", "simsession_number"});
    };
    const auto read = [](const TextFiles& files, const ImportOptions& options, Source& source) {
        readJsonEvent(readIRacingEvent, files.front(), options, source);
    };
    return {{"iracing-json", Message::tr("iRacing's event result"), {"json"}, {Nature::Json}, recognise},
            read};
}

} // namespace playbench::championship
