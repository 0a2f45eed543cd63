#include "core/championship/rules/to_come.h"

#include "core/championship/model/sessions.h"
#include "core/championship/rules/session_score.h"

#include <map>

namespace playbench::championship {

Fraction Upcoming::pointsFor(int place, bool hasPole, bool hasFastestLap) const {
    Fraction total = points.value(place - 1);
    if (hasPole)
        total += pole;
    if (hasFastestLap && (fastestLapMaxPosition == 0 || (place > 0 && place <= fastestLapMaxPosition)))
        total += fastestLap;
    return total;
}

void Upcoming::credit(Record& record, int place, bool hasPole, bool hasFastestLap) const {
    if (record.points.empty() || record.points.back().round != round)
        record.points.push_back({round, 0});
    record.points.back().points += pointsFor(place, hasPole, hasFastestLap);
    if (type == SessionType::Race && place > 0)
        record.finishes.insert(std::ranges::upper_bound(record.finishes, place, {}, &Finish::place),
                               {place, round, place <= payingPlaces});
}

Upcomings sessionsToCome(const Scenario& season, int afterRound) {
    const PointsSystem& system = season.system;
    Upcomings sessions;
    forEachSession(season, [&](int number, int index, const Session& session) {
        const Round& round = season.rounds[number];
        if (session.isSatOut || (number < afterRound && !isAwaited(round, index)))
            return;
        Upcoming next{number, index, session.type, pointsByPlace(session, system, Title::Drivers)};
        next.payingPlaces =
            static_cast<int>(std::ranges::find(next.points, Fraction()) - next.points.begin());
        for (Fraction& points : next.points)
            points *= session.scale;
        const bool isRace = session.type == SessionType::Race;
        if (isRace ? qualifyingFor(round, index) < 0 : givesPole(round, index))
            next.pole = system.polePoints * session.scale;
        if (isRace)
            next.fastestLap = system.fastestLapPoints * session.scale;
        next.fastestLapMaxPosition = system.fastestLapMaxPosition;
        sessions.push_back(std::move(next));
    });
    return sessions;
}

Record recordBefore(Record record, int round) {
    const auto isLater = [round](const auto& item) { return item.round >= round; };
    std::erase_if(record.points, isLater);
    std::erase_if(record.finishes, isLater);
    std::erase_if(record.penalties, isLater);
    return record;
}

Record cleanSweep(const Upcomings& sessions) {
    Record sweep;
    for (const Upcoming& session : sessions)
        session.credit(sweep, 1, true, true);
    return sweep;
}

Record combined(const Record& earned, const Record& added) {
    std::map<int, Fraction> byRound;
    for (const Record* record : {&earned, &added})
        for (const RoundPoints& item : record->points)
            byRound[item.round] += item.points;
    Record total{{}, {}, earned.penalties};
    for (const auto& [round, points] : byRound)
        total.points.push_back({round, points});
    std::ranges::merge(earned.finishes, added.finishes, std::back_inserter(total.finishes), {},
                       &Finish::place, &Finish::place);
    return total;
}

} // namespace playbench::championship
