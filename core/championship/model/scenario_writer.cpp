#include "core/championship/model/scenario_file.h"

#include "core/files/aliases.h"
#include "core/files/json_writer.h"

namespace playbench::championship {
namespace {

QCborValue unlessEmpty(const QString& text) {
    return onlyIf(!text.isEmpty(), text);
}

QCborValue writeSystem(const PointsSystem& system) {
    return oneALine(jsonRecord({{"name", system.name},
                                {"racePoints", jsonList(system.racePoints, jsonNumber)},
                                {"sprintPoints", jsonList(system.sprintPoints, jsonNumber)},
                                {"teamPoints", jsonList(system.teamPoints, jsonNumber)},
                                {"fastestLapPoints", jsonNumber(system.fastestLapPoints)},
                                {"fastestLapMaxPosition", system.fastestLapMaxPosition},
                                {"teamFastestLap", system.teamFastestLap},
                                {"polePoints", jsonNumber(system.polePoints)},
                                {"bestResults", formatBestResults(system.bestResults)},
                                {"teamBestResults", formatBestResults(system.teamBestResults)},
                                {"dropWorst", system.dropWorst},
                                {"dropFrom", onlyIf(system.dropFrom > 0, system.dropFrom)},
                                {"sharedDrive", jsonToken(sharedDriveTokens(), system.sharedDrive)},
                                {"teamCars", jsonToken(teamCarsTokens(), system.teamCars)},
                                {"tieBreak", jsonToken(tieBreakTokens(), system.tieBreak)},
                                {"teamTieBreak", jsonToken(tieBreakTokens(), system.teamTieBreak)}},
                               system.unknown));
}

QCborMap writeTeam(const Team& team) {
    return jsonRecord({{"id", team.id},
                       {"name", team.name},
                       {"colour", unlessEmpty(team.colour)},
                       {"aliases", playbench::jsonAliases(team.aliases)}},
                      team.unknown);
}

QCborMap writeDriver(const Driver& driver) {
    return jsonRecord({{"id", driver.id},
                       {"name", driver.name},
                       {"givenName", driver.givenName},
                       {"surname", driver.surname},
                       {"number", unlessEmpty(driver.number)},
                       {"team", unlessEmpty(driver.team)},
                       {"country", unlessEmpty(driver.country)},
                       {"aliases", playbench::jsonAliases(driver.aliases)}},
                      driver.unknown);
}

QCborMap writePenalty(const Penalty& penalty) {
    return jsonRecord({{"kind", jsonToken(penaltyKindTokens(), penalty.kind)},
                       {"value", onlyIf(penalty.kind <= PenaltyKind::Places, jsonNumber(penalty.value))},
                       {"reason", unlessEmpty(penalty.reason)}},
                      penalty.unknown);
}

QCborMap writeEntry(const Entry& entry) {
    return jsonRecord(
        {{"position", entry.position > 0 ? QCborValue(entry.position) : QCborValue(entry.status)},
         {"driver", entry.driver},
         {"team", entry.team},
         {"number", entry.number},
         {"fastestLap", onlyIf(entry.fastestLap, true)},
         {"pole", onlyIf(entry.pole, true)},
         {"eligible",
          onlyIf(entry.eligible != Eligibility::Yes, jsonToken(eligibilityTokens(), entry.eligible))},
         {"bonus", onlyIf(entry.bonus != 0, jsonNumber(entry.bonus))},
         {"time", unlessEmpty(entry.time)},
         {"penalties", onlyIf(!entry.penalties.isEmpty(), jsonList(entry.penalties, writePenalty))},
         {"finished", unlessEmpty(entry.finished)}},
        entry.unknown);
}

QCborMap writeSession(const Session& session) {
    return jsonRecord({{"scale", onlyIf(session.scale != 1, jsonNumber(session.scale))},
                       {"results", oneALine(jsonList(session.results, writeEntry))}},
                      session.unknown);
}

QCborValue writeRound(const Round& round) {
    return oneALine(
        jsonRecord({{"id", round.id},
                    {"name", round.name},
                    {"absent", onlyIf(!round.absent.isEmpty(), QCborArray::fromStringList(round.absent))},
                    {"sprint", round.sprint ? QCborValue(writeSession(*round.sprint)) : QCborValue()},
                    {"race", writeSession(round.race)}},
                   round.unknown));
}

QCborMap writeRuling(const Ruling& ruling) {
    return jsonRecord({{"championship", jsonToken(titleTokens(), ruling.title)},
                       {"action", jsonToken(rulingActionTokens(), ruling.action)},
                       {"subject", unlessEmpty(ruling.subject)},
                       {"round", unlessEmpty(ruling.round)},
                       {"value", onlyIf(ruling.value != 0, jsonNumber(ruling.value))},
                       {"reason", unlessEmpty(ruling.reason)}},
                      ruling.unknown);
}

} // namespace

QCborMap writeScenario(const Scenario& season) {
    return jsonRecord({{"name", unlessEmpty(season.name)},
                       {"season", onlyIf(season.year != 0, season.year)},
                       {"points", writeSystem(season.system)},
                       {"ownPoints", writeSystem(season.ownSystem)},
                       {"teams", oneALine(jsonList(season.teams, writeTeam))},
                       {"drivers", oneALine(jsonList(season.drivers, writeDriver))},
                       {"rounds", oneALine(jsonList(season.rounds, writeRound))},
                       {"rulings", oneALine(jsonList(season.rulings, writeRuling))},
                       {"logo", unlessEmpty(season.logo)}},
                      season.unknown);
}

} // namespace playbench::championship
