#include "core/championship/search/outlook.h"
#include "core/championship/rules/to_come.h"
#include "core/championship/search/clinch.h"

#include <algorithm>

namespace playbench::championship {

std::vector<Contender> titleRace(const Scenario& season, int afterRound) {
    const Ledger ledger = scoreSeason(season, season.system);
    const Record sweep = cleanSweep(sessionsToCome(season, afterRound));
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
        const Standing best = judge(combined(recordBefore(ledger.drivers[now.index], afterRound),
                                             season.drivers[now.index].hasLeft ? Record() : sweep),
                                    now.index);
        const auto rival = std::ranges::find_if(
            idle, [&now](const Standing& standing) { return standing.index != now.index; });
        contenders.push_back({now.index, now.points, best.points,
                              best.position && (rival == idle.end() || compare(best, *rival) >= 0)});
    }
    return contenders;
}

bool isSettled(const Scenario& season, Title title, int afterRound) {
    if (season.isCalendarOpen)
        return false;
    if (isOver(season, afterRound))
        return true;
    const Standings table = standings(season, title, afterRound);
    if (table.empty() || (table.size() > 1 && table[1].position == 1))
        return false;
    if (title == Title::Teams)
        return teamChampion(season, afterRound) == table.front().index;
    return std::ranges::all_of(titleRace(season, afterRound), [&table](const Contender& contender) {
        return contender.canWin == (contender.driver == table.front().index);
    });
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
