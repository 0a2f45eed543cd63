#include "core/championship/import/sims/sim_event.h"
#include "core/common/cell.h"

// Assetto Corsa Competizione: a server's results, and those on the player's own machine.
namespace playbench::championship {
namespace {

/// Leagues show a team on screen by putting it on a second line of the surname.
SimDriver competizioneDriver(const QJsonValue& driver) {
    const QString surname = driver["lastName"].toString().section('\n', 0, 0);
    return {(driver["firstName"].toString() + ' ' + surname).simplified(), textIn(driver["playerId"])};
}

/// A server writes "R", "Q2" or "FP", and the game a number.
SimSession competizioneSession(const QJsonObject& root) {
    static const QHash<int, QString> letters{{4, "Q"}, {9, "Q"}, {10, "R"}};
    const QString type = root.contains("sessionDef")
                             ? letters.value(countIn(root["sessionDef"]["sessionType"]), "FP")
                             : root["sessionType"].toString();
    if (!type.startsWith('R') && !type.startsWith('Q'))
        return {.name = type};
    return {type.startsWith('R') ? SessionType::Race : SessionType::Qualifying, type};
}

SimEvent readCompetizione(const QJsonObject& root, const Cancelled& cancelled) {
    QSet<QString> disqualified;
    for (const char* list : {"penalties", "post_race_penalties"})
        for (const QJsonValue penalty : root[list].toArray())
            if (penalty["penalty"] == "Disqualified")
                disqualified << textIn(penalty["carId"]);
    SimSession session = competizioneSession(root);
    for (const QJsonValue line :
         root[root.contains("snapShot") ? "snapShot" : "sessionResult"]["leaderBoardLines"].toArray()) {
        if (isCancelled(cancelled) || std::ssize(session.cars) > maxDrivers)
            break;
        const QJsonValue stated = line["car"];
        const QJsonValue driver =
            line["currentDriver"].isObject() ? line["currentDriver"] : stated["drivers"][0];
        const QString team = stated["teamName"].toString();
        // Its total time already has the stewards' seconds in it.
        SimCar car{.driver = competizioneDriver(driver),
                   .number = textIn(stated["raceNumber"]),
                   .team = team.isEmpty() ? driver["lastName"].toString().section('\n', 1) : team,
                   .carClass = stated["carGroup"].toString(),
                   .status = disqualified.contains(textIn(stated["carId"])) ? "DSQ" : "",
                   .statusIfShort = "NC",
                   .laps = countIn(line["timing"]["lapCount"]),
                   .bestLap = lapMillis(numberIn(line["timing"]["bestLap"])),
                   .time = totalTime(numberIn(line["timing"]["totalTime"]))};
        for (const QJsonValue member : stated["drivers"].toArray())
            car.crew << competizioneDriver(member);
        session.cars.push_back(car);
    }
    return {"acc", nameFromSlug(root["trackName"].toString()), {session}};
}

} // namespace

SeasonFormat competizioneFormat() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return std::max(claimForKeys(file, {"sessionType", "leaderBoardLines"}),
                        claimForKeys(file, {"sessionType", "sessionResult"}));
    };
    const auto read = [](const TextFiles& files, const ImportOptions& options, Source& source) {
        readJsonEvent(readCompetizione, files.front(), options, source);
    };
    return {{"acc", Message::tr("Competizione's JSON"), {"json"}, {Nature::Json}, recognise}, read};
}

} // namespace playbench::championship
