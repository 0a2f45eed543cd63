#include "core/championship/rules/to_come.h"

#include <map>

namespace playbench::championship {

bool isToCome(const Scenario& season, int afterRound, int round, const Session& session) {
    // A sprint with no results is not to come once its race has been run.
    return round >= afterRound || (session.results.isEmpty() && season.rounds[round].race.results.isEmpty());
}

Record recordBefore(Record record, int round) {
    const auto isLater = [round](const auto& item) { return item.round >= round; };
    std::erase_if(record.points, isLater);
    std::erase_if(record.finishes, isLater);
    std::erase_if(record.penalties, isLater);
    return record;
}

Record cleanSweep(const Scenario& season, int afterRound, int skippedRound) {
    const PointsSystem& system = season.system;
    Record sweep;
    forEachSession(season, [&](int round, SessionType type, const Session& session) {
        const bool isRace = type == SessionType::Race;
        if (!isToCome(season, afterRound, round, session) || (isRace && round == skippedRound))
            return;
        const Fraction points = isRace
                                    ? system.racePoints.value(0) + system.fastestLapPoints + system.polePoints
                                    : system.sprintPoints.value(0);
        sweep.points.push_back({round, points * session.scale});
        if (isRace)
            sweep.finishes.push_back({1, round, system.racePoints.value(0) > 0});
    });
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
