#include "core/championship/model/scenario_file.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/what_if.h"
#include "core/championship/rules/penalties.h"
#include "core/files/aliases.h"
#include "core/files/json/json_writer.h"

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
                       {"class", unlessEmpty(driver.carClass)},
                       {"reserve", onlyIf(driver.isReserve, true)},
                       {"left", onlyIf(driver.hasLeft, true)},
                       {"aliases", playbench::jsonAliases(driver.aliases)},
                       {"simIds", playbench::jsonAliases(driver.simIds)}},
                      driver.unknown);
}

QCborMap writePenalty(const Penalty& penalty) {
    return jsonRecord({{"kind", jsonToken(penaltyKindTokens(), penalty.kind)},
                       {"value", onlyIf(penalty.kind <= PenaltyKind::Places, jsonNumber(penalty.value))},
                       {"reason", unlessEmpty(penalty.reason)},
                       {"placesLost", onlyIf(penalty.placesLost.has_value(), penalty.placesLost.value_or(0))},
                       {"licencePoints", onlyIf(penalty.licencePoints > 0, penalty.licencePoints)},
                       {"overturned", onlyIf(penalty.isOverturned, true)}},
                      penalty.unknown);
}

/// A result that names no class is read as of its driver's, so a season with classes states even an empty
/// one.
QCborMap writeEntry(bool statesClass, const Entry& entry) {
    return jsonRecord(
        {{"position", entry.position > 0 ? QCborValue(entry.position) : QCborValue(entry.status)},
         {"driver", entry.driver},
         {"team", entry.team},
         {"number", entry.number},
         {"class", onlyIf(statesClass, entry.carClass)},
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

QCborMap writeSession(bool statesClass, bool statesType, const Session& session) {
    return jsonRecord(
        {{"type", onlyIf(statesType, jsonToken(sessionTokens(), session.type))},
         {"name", unlessEmpty(session.name)},
         {"points",
          onlyIf(session.points.has_value(), jsonList(session.points.value_or(PointsByPlace()), jsonNumber))},
         {"scale", onlyIf(session.scale != 1, jsonNumber(session.scale))},
         {"byClass", onlyIf(session.isByClass, true)},
         {"results", oneALine(jsonList(session.results, std::bind_front(writeEntry, statesClass)))}},
        session.unknown);
}

/// One race, perhaps after a sprint.
bool isSimple(const Round& round) {
    return round.sessions.size() == 1 ||
           (round.sessions.size() == 2 && round.sessions[0].type == SessionType::Sprint);
}

QCborValue writeRound(bool statesClass, const Round& round) {
    QCborValue sessions;
    QCborValue sprint;
    QCborValue race;
    if (isSimple(round)) {
        if (round.sessions.size() == 2)
            sprint = writeSession(statesClass, false, round.sessions.first());
        race = writeSession(statesClass, false, round.sessions.last());
    } else {
        sessions = oneALine(jsonList(round.sessions, std::bind_front(writeSession, statesClass, true)));
    }
    const QCborArray seats = jsonList(round.seats.keys(), [&round](const QString& driver) {
        return jsonRecord({{"driver", driver}, {"team", round.seats[driver]}});
    });
    return oneALine(
        jsonRecord({{"id", round.id},
                    {"name", round.name},
                    {"neverDropped", onlyIf(round.isNeverDropped, true)},
                    {"absent", onlyIf(!round.absent.isEmpty(), QCborArray::fromStringList(round.absent))},
                    {"seats", onlyIf(!seats.isEmpty(), seats)},
                    {"sessions", sessions},
                    {"sprint", sprint},
                    {"race", race}},
                   round.unknown));
}

QCborMap writeRuling(const Ruling& ruling) {
    return jsonRecord({{"championship", jsonToken(titleTokens(), ruling.title)},
                       {"action", jsonToken(rulingActionTokens(), ruling.action)},
                       {"subject", unlessEmpty(ruling.subject)},
                       {"round", unlessEmpty(ruling.round)},
                       {"value", onlyIf(ruling.value != 0, jsonNumber(ruling.value))},
                       {"reason", unlessEmpty(ruling.reason)},
                       {"class", unlessEmpty(ruling.carClass)},
                       {"licencePoints", onlyIf(ruling.licencePoints > 0, ruling.licencePoints)},
                       {"overturned", onlyIf(ruling.isOverturned, true)}},
                      ruling.unknown);
}

bool fitsVersion1(const Entry& entry) {
    return entry.eligible != Eligibility::Team &&
           !parseRaceTime(entry.time).value_or(RaceTime()).timesLappedCar &&
           std::ranges::none_of(entry.penalties, [](const Penalty& penalty) {
               return penalty.isOverturned || penalty.placesLost || penalty.kind == PenaltyKind::Warning;
           });
}

/// Whether a program that knows only version 1 would score the season rightly.
bool fitsVersion1(const Scenario& season) {
    bool fits = classesOf(season).isEmpty() && std::ranges::none_of(season.rulings, &Ruling::isOverturned);
    forEachSession(season, [&](int round, int, const Session& session) {
        fits = fits && isSimple(season.rounds[round]) && !season.rounds[round].isNeverDropped &&
               !session.points &&
               std::ranges::all_of(session.results, [](const Entry& entry) { return fitsVersion1(entry); });
    });
    return fits;
}

QCborValue writeTriedPoints(const Scenario& season) {
    if (season.spareSystem)
        return writeSystem(*season.spareSystem);
    const bool isTried = isTyped(season.system) && season.system != season.ownSystem;
    return onlyIf(isTried, writeSystem(season.system));
}

} // namespace

QCborMap writeScenario(const Scenario& season) {
    const bool statesClass = !classesOf(season).isEmpty();
    return jsonRecord(
        {{"version", onlyIf(!fitsVersion1(season), 2)},
         {"name", unlessEmpty(season.name)},
         {"season", onlyIf(season.year != 0, season.year)},
         {"points", writeSystem(season.system)},
         {"ownPoints", writeSystem(season.ownSystem)},
         {"triedPoints", writeTriedPoints(season)},
         {"classified", onlyIf(season.classifiedShare.has_value(), season.classifiedShare.value_or(0))},
         {"calendarOpen", onlyIf(season.isCalendarOpen, true)},
         {"realFingerprint", unlessEmpty(season.realFingerprint)},
         {"teams", oneALine(jsonList(season.teams, writeTeam))},
         {"drivers", oneALine(jsonList(season.drivers, writeDriver))},
         {"rounds", oneALine(jsonList(season.rounds, std::bind_front(writeRound, statesClass)))},
         {"rulings", oneALine(jsonList(season.rulings, writeRuling))},
         {"logo", unlessEmpty(season.logo)}},
        season.unknown);
}

} // namespace playbench::championship
