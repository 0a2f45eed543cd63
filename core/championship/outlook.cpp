#include "core/championship/outlook.h"

#include <algorithm>

namespace playbench::championship {
namespace {

Record recordBefore(Record record, int round) {
    std::erase_if(record.points, [round](const RoundPoints& earned) { return earned.round >= round; });
    std::erase_if(record.finishes, [round](const Finish& finish) { return finish.round >= round; });
    return record;
}

/// What one driver would add by winning every session still to come, from pole and with the fastest lap.
Record cleanSweep(const Scenario& season, int afterRound) {
    const PointsSystem& system = season.system;
    Record sweep;
    forEachSession(season, [&](int round, SessionType type, const Session& session) {
        // A sprint with no results is not to come once its race has been run.
        if (round < afterRound && !(session.results.isEmpty() && season.rounds[round].race.results.isEmpty()))
            return;
        const bool isRace = type == SessionType::Race;
        const Fraction points = isRace
                                    ? system.racePoints.value(0) + system.fastestLapPoints + system.polePoints
                                    : system.sprintPoints.value(0);
        sweep.points.push_back({round, points * session.scale});
        if (isRace)
            sweep.finishes.push_back({1, round, system.racePoints.value(0) > 0});
    });
    return sweep;
}

Record combined(const Record& earned, const Record& sweep) {
    std::map<int, Fraction> byRound;
    for (const Record* record : {&earned, &sweep})
        for (const RoundPoints& item : record->points)
            byRound[item.round] += item.points;
    Record total{{}, sweep.finishes};
    for (const auto& [round, points] : byRound)
        total.points.push_back({round, points});
    total.finishes.insert(total.finishes.end(), earned.finishes.begin(), earned.finishes.end());
    return total;
}

} // namespace

std::vector<Contender> titleRace(const Scenario& season, int afterRound) {
    const Ledger ledger = scoreSeason(season, season.system);
    const Record sweep = cleanSweep(season, afterRound);
    const Judge judge(season, season.system, Title::Drivers, afterRound, Judge::Horizon::SeasonEnd);

    std::vector<Standing> idle;
    for (int driver = 0; driver < season.drivers.size(); ++driver)
        if (Standing standing = judge(recordBefore(ledger.drivers[driver], afterRound), driver);
            standing.position)
            idle.push_back(std::move(standing));
    std::ranges::sort(idle,
                      [](const Standing& left, const Standing& right) { return compare(left, right) > 0; });

    std::vector<Contender> contenders;
    for (const Standing& now : rank(season, season.system, ledger, Title::Drivers, afterRound)) {
        const Standing best =
            judge(combined(recordBefore(ledger.drivers[now.index], afterRound), sweep), now.index);
        const auto rival = std::ranges::find_if(
            idle, [&now](const Standing& standing) { return standing.index != now.index; });
        contenders.push_back({now.index, now.points, best.points,
                              best.position && (rival == idle.end() || compare(best, *rival) >= 0)});
    }
    return contenders;
}

const std::vector<DistinctPreset>& distinctPresets() {
    static const std::vector<DistinctPreset> distinct = [] {
        std::vector<DistinctPreset> found;
        for (const PointsSystem& system : presets()) {
            auto same = std::ranges::find_if(
                found, [&](const DistinctPreset& known) { return scoresAlike(known.system, system); });
            if (same == found.end())
                same = found.insert(same, {system});
            same->years.push_back(system.name.toInt());
        }
        found.push_back({exerciseSystem()});
        return found;
    }();
    return distinct;
}

Message explainTie(const Standing& ahead, const QString& aheadName, const Standing& behind,
                   const QString& behindName) {
    const auto difference = std::ranges::mismatch(ahead.tieBreakPlaces, behind.tieBreakPlaces).in1;
    if (difference == ahead.tieBreakPlaces.end())
        return Message::tr("%1 and %2 are level on points and on countback, and share the place.")
            .with(aheadName, behindName);
    return Message::
        tr("Level on %1 points: %2 is ahead of %3 on countback, with more finishes in place %4 (%5 to %6).")
            .with(ahead.points, aheadName, behindName, *difference,
                  std::ranges::count(ahead.tieBreakPlaces, *difference),
                  std::ranges::count(behind.tieBreakPlaces, *difference));
}

} // namespace playbench::championship
