#include "core/championship/search/needs.h"

#include "core/championship/rules/to_come.h"
#include "core/championship/search/outlook.h"

namespace playbench::championship {
namespace {

/// Ends the season in imagined ways for one driver, against every other who can win.
class Duels {
public:
    Duels(const Scenario& season, int afterRound)
        : judge_(season, season.system, Title::Drivers, afterRound, Judge::Horizon::SeasonEnd),
          records_(scoreSeason(season, season.system).drivers), drivers_(season.drivers) {
        for (Record& record : records_)
            record = recordBefore(std::move(record), afterRound);
        for (const Contender& contender : titleRace(season, afterRound))
            if (contender.canWin)
                contenders.push_back(contender.driver);
    }

    [[nodiscard]] Standing ending(int driver, const Record& added) const {
        return judge_(combined(records_[driver], drivers_[driver].hasLeft ? Record() : added), driver);
    }

    /// The best that any other contender ends with, on adding this. None if there is no other.
    [[nodiscard]] std::optional<Standing> bestRival(int driver, const Record& added) const {
        std::optional<Standing> best;
        for (const int rival : contenders)
            if (Standing theirs = ending(rival, added);
                rival != driver && (!best || compare(theirs, *best) > 0))
                best = std::move(theirs);
        return best;
    }

    [[nodiscard]] bool wins(int driver, const Record& own, const Record& rivals) const {
        const std::optional<Standing> rival = bestRival(driver, rivals);
        return !rival || compare(ending(driver, own), *rival) > 0;
    }

    std::vector<int> contenders;

private:
    Judge judge_;
    std::vector<Record> records_;
    QList<Driver> drivers_;
};

bool isWinningEnough(const Duels& duels, int driver, const Upcomings& sessions) {
    Record own;
    Record rivals;
    for (const Upcoming& session : sessions) {
        const bool isQualifying = session.type == SessionType::Qualifying;
        session.credit(own, isQualifying ? 0 : 1, false, false);
        session.credit(rivals, isQualifying ? 1 : 2, true, true);
    }
    return duels.wins(driver, own, rivals);
}

std::optional<int> earliestRound(const Duels& duels, int driver, const Upcomings& sessions) {
    // Winning for longer never hurts, so the sessions after which it is too early all come first.
    const auto first = std::ranges::partition_point(sessions, [&](const Upcoming& last) {
        const auto rest = std::ranges::upper_bound(sessions, last.round, {}, &Upcoming::round);
        return !duels.wins(driver, cleanSweep({sessions.begin(), rest}), cleanSweep({rest, sessions.end()}));
    });
    return first == sessions.end() ? std::nullopt : std::optional(first->round);
}

} // namespace

std::vector<Need> titleNeeds(const Scenario& season, int afterRound, size_t most) {
    const Duels duels(season, afterRound);
    const Upcomings sessions = sessionsToCome(season, afterRound);
    const Record sweep = cleanSweep(sessions);
    std::vector<Need> needs;
    for (const int driver : duels.contenders) {
        if (needs.size() == most)
            break;
        Need need{.driver = driver,
                  .isWinningEnough = isWinningEnough(duels, driver, sessions),
                  .earliestRound = earliestRound(duels, driver, sessions)};
        if (const std::optional<Standing> rival = duels.bestRival(driver, sweep)) {
            Standing level = duels.ending(driver, {});
            level.points = rival->points;
            need.mustExceed = compare(level, *rival) <= 0;
            const Fraction best = duels.ending(driver, sweep).points;
            if (best > rival->points || (best == rival->points && !need.mustExceed))
                need.points = rival->points;
        }
        needs.push_back(need);
    }
    return needs;
}

} // namespace playbench::championship
