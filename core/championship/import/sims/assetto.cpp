#include "core/championship/import/sims/sim_event.h"
#include "core/common/cell.h"

// Assetto Corsa: a server's results, and race_out.json from the player's own machine.
namespace playbench::championship {
namespace {

QString assettoTrack(const QJsonValue& name) {
    return nameFromSlug(name.toString().remove("ks_"));
}

/// A seat passes from one driver to another, so laps and teams go by who had it.
SimEvent readServerResults(const QJsonObject& root, const Cancelled& cancelled) {
    const auto whoIs = [](const QJsonValue& id, const QJsonValue& name) {
        return textIn(id).isEmpty() ? name.toString() : textIn(id);
    };
    const auto seatOf = [&whoIs](const QJsonValue& row) {
        return whoIs(row["DriverGuid"], row["DriverName"]) + ' ' + textIn(row["CarId"]);
    };
    QHash<QString, QString> teams;
    for (const QJsonValue car : root["Cars"].toArray())
        if (const QString team = car["Driver"]["Team"].toString(); !team.isEmpty())
            teams.insert(whoIs(car["Driver"]["Guid"], car["Driver"]["Name"]), team);
    QHash<QString, int> laps;
    QHash<QString, double> lastLaps;
    for (const QJsonValue lap : root["Laps"].toArray()) {
        if (isCancelled(cancelled))
            return {};
        ++laps[seatOf(lap)];
        lastLaps[seatOf(lap)] = numberIn(lap["LapTime"]);
    }

    const QString type = root["Type"].toString().trimmed().toUpper();
    SimSession session{.name = type};
    if (type == "RACE" || type == "QUALIFY")
        session.type = type == "RACE" ? SessionType::Race : SessionType::Qualifying;
    int lapsAhead = std::numeric_limits<int>::max();
    for (const QJsonValue result : root["Result"].toArray()) {
        const double total = numberIn(result["TotalTime"]);
        // The server lists its empty seats too.
        if (result["DriverName"].toString().trimmed().isEmpty() && total <= 0)
            continue;
        if (isCancelled(cancelled) || std::ssize(session.cars) > maxDrivers)
            break;
        // A server manager's penalty is in nanoseconds, and one longer than a lap is also given in laps.
        const int lapsLost = std::max(0, countIn(result["LapPenalty"]));
        const double penalty =
            (numberIn(result["PenaltyTime"]) / 1e6) - (lapsLost * lastLaps.value(seatOf(result)));
        SimCar car{.driver = {result["DriverName"].toString(), textIn(result["DriverGuid"])},
                   .team = teams.value(whoIs(result["DriverGuid"], result["DriverName"])),
                   .carClass = result["ClassID"].toString().left(8),
                   .statusIfShort = "NC",
                   .grid = countIn(result["GridPosition"], 0),
                   .bestLap = lapMillis(numberIn(result["BestLap"])),
                   .time = totalTime(total > 0 ? total + penalty : 0)};
        if (result["Disqualified"].toBool())
            car.status = "DSQ";
        else if (result.toObject().contains("TotalTime") && total <= 0 && !laps.contains(seatOf(result)))
            car.status = "DNF";
        // The laps before a rejoin are listed, though they do not count.
        if (!laps.isEmpty())
            car.laps = std::clamp(laps.value(seatOf(result)) - lapsLost, 0, lapsAhead);
        if (car.status.isEmpty() && car.laps > 0)
            lapsAhead = car.laps;
        session.cars.push_back(car);
    }
    return {"steam", assettoTrack(root["TrackName"]), {session}};
}

SimSession readOwnSession(const QJsonValue& stated, const QJsonArray& players) {
    std::vector<SimCar> cars;
    const QJsonArray lapCounts = stated["lapstotal"].toArray();
    for (qsizetype index = 0; index < std::min<qsizetype>(players.size(), maxDrivers + 1); ++index)
        cars.push_back({.driver = {players.at(index)["name"].toString()},
                        .statusIfShort = "NC",
                        .laps = countIn(lapCounts.at(index))});
    const auto carAt = [&cars](const QJsonValue& index) {
        return countIn(index) >= 0 && countIn(index) < std::ssize(cars) ? &cars[countIn(index)] : nullptr;
    };
    for (const QJsonValue best : stated["bestLaps"].toArray())
        if (SimCar* car = carAt(best["car"]))
            car->bestLap = lapMillis(numberIn(best["time"]));

    constexpr int qualifying = 2;
    constexpr int race = 3;
    SimSession session{.name = stated["name"].toString()};
    if (countIn(stated["type"]) == qualifying) {
        std::ranges::stable_sort(cars, {},
                                 [](const SimCar& car) { return std::pair(car.bestLap == 0, car.bestLap); });
        return {SessionType::Qualifying, session.name, cars};
    }
    if (countIn(stated["type"]) != race)
        return session;
    session.type = SessionType::Race;
    QSet<const SimCar*> placed;
    for (const QJsonValue index : stated["raceResult"].toArray()) {
        if (const SimCar* car = carAt(index); car && !placed.contains(car)) {
            placed << car;
            session.cars.push_back(*car);
        }
    }
    for (const SimCar& car : cars)
        if (!placed.isEmpty() && !placed.contains(&car))
            session.cars.emplace_back(car).status = "DNF";
    return session;
}

SimEvent readAssetto(const QJsonObject& root, const Cancelled& cancelled) {
    if (!root.contains("players"))
        return readServerResults(root, cancelled);
    SimEvent event{"steam", assettoTrack(root["track"])};
    for (const QJsonValue session : root["sessions"].toArray())
        if (std::ssize(event.sessions) <= maxSessions && !isCancelled(cancelled))
            event.sessions.push_back(readOwnSession(session, root["players"].toArray()));
    // An online session lists its empty seats too.
    for (SimSession& session : event.sessions)
        std::erase_if(session.cars,
                      [](const SimCar& car) { return car.driver.name.trimmed().isEmpty() && car.laps <= 0; });
    return event;
}

} // namespace

SeasonFormat assettoFormat() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return std::max(claimForKeys(file, {"TrackName", "Result", "DriverName"}),
                        claimForKeys(file, {"track", "players", "sessions"}));
    };
    const auto read = [](const TextFiles& files, const ImportOptions& options, Source& source) {
        readJsonEvent(readAssetto, files.front(), options, source);
    };
    return {{"ac", Message::tr("Assetto Corsa's JSON"), {"json"}, {Nature::Json}, recognise}, read};
}

} // namespace playbench::championship
