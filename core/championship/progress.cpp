#include "core/championship/outlook.h"

#include "core/championship/placing.h"
#include "core/championship/running_total.h"
#include "core/common/progress.h"

#include <algorithm>

namespace playbench::championship {
namespace {

/// One driver's standing, carried from each round to the next. It must agree with Judge, which works a
/// standing out from nothing.
class RunningStanding {
public:
    RunningStanding(const Scenario& season, Record record, int index)
        : season_(season), record_(std::move(record)), total_(season.system) {
        std::ranges::sort(record_.finishes, {}, &Finish::round);
        standing_.index = index;
        standing_.position = 0;
    }

    /// Call before adding the first round in which the ruling is in force.
    void apply(const Ruling& ruling, int round) {
        if (ruling.action == RulingAction::Adjust)
            adjustment_ += ruling.value;
        if (ruling.action == RulingAction::Exclude || ruling.action == RulingAction::Unrank)
            standing_.position.reset();
        isExcluded_ |= ruling.action == RulingAction::Exclude;
        if (ruling.action == RulingAction::Void)
            voidRound_ = round;
        if (ruling.action == RulingAction::Reset)
            forgetRoundsBefore(round);
    }

    void addRound(int round) {
        // While a driver on 0 has no tie-break, the places wait here.
        if (!placesAside_.empty())
            standing_.tieBreakPlaces.swap(placesAside_);
        const bool counts = round != voidRound_;
        Fraction earned;
        if (nextPoints_ < record_.points.size() && record_.points[nextPoints_].round == round)
            earned = record_.points[nextPoints_++].points;
        if (season_.rounds[round].hasResults())
            total_.add(round, counts ? earned : 0);

        std::vector<int>& places = standing_.tieBreakPlaces;
        const bool seesAllPlaces = season_.system.tieBreak == TieBreak::Countback;
        for (; nextFinish_ < record_.finishes.size() && record_.finishes[nextFinish_].round == round;
             ++nextFinish_)
            if (const Finish& finish = record_.finishes[nextFinish_];
                counts && (seesAllPlaces || finish.pays))
                places.insert(std::ranges::upper_bound(places, finish.place), finish.place);

        standing_.points = isExcluded_ ? 0 : total_.points() + adjustment_;
        if (standing_.points == 0 && !seesAllPlaces)
            places.swap(placesAside_);
    }

    [[nodiscard]] Standing& standing() { return standing_; }

private:
    /// They stay as rounds that gave nothing, which are the first to be dropped.
    void forgetRoundsBefore(int end) {
        total_ = detail::RunningTotal(season_.system);
        for (int round = 0; round < end; ++round)
            if (season_.rounds[round].hasResults())
                total_.add(round, 0);
        standing_.tieBreakPlaces.clear();
        placesAside_.clear();
    }

    const Scenario& season_;
    Record record_;
    size_t nextPoints_ = 0;
    size_t nextFinish_ = 0;
    detail::RunningTotal total_;
    Fraction adjustment_;
    bool isExcluded_ = false;
    int voidRound_ = -1;
    std::vector<int> placesAside_;
    Standing standing_;
};

/// The rulings on drivers that name a round, by the first round in which each is in force.
std::vector<std::vector<const Ruling*>> rulingsByRound(const Scenario& season) {
    const QHash<QString, int> rounds = indexById(season.rounds);
    std::vector<std::vector<const Ruling*>> byRound(season.rounds.size() + 1);
    for (const Ruling& ruling : season.rulings)
        if (ruling.title == Title::Drivers && rounds.contains(ruling.round))
            byRound[detail::firstRoundInForce(ruling, rounds[ruling.round])].push_back(&ruling);
    return byRound;
}

} // namespace

Progress progressOf(const Scenario& season, int afterRound, const Cancelled& cancelled) {
    const Ledger ledger = scoreSeason(season, season.system);
    const std::vector<std::vector<const Ruling*>> rulings = rulingsByRound(season);
    std::vector<RunningStanding> drivers;
    drivers.reserve(ledger.drivers.size());
    std::vector<Standing*> order;
    for (const Record& record : ledger.drivers)
        order.push_back(&drivers.emplace_back(season, record, static_cast<int>(drivers.size())).standing());

    const int rounds = std::min(afterRound, roundsRun(season));
    Progress progress;
    for (int round = 0; round < rounds && !isCancelled(cancelled); ++round) {
        playbench::detail::reportProgress(cancelled, round, rounds);
        for (RunningStanding& driver : drivers) {
            for (const Ruling* ruling : rulings[round])
                if (ruling->subject.isEmpty() ||
                    ruling->subject == season.drivers[driver.standing().index].id)
                    driver.apply(*ruling, round);
            driver.addRound(round);
        }
        detail::place(order, [](Standing* standing) -> Standing& { return *standing; });
        progress.emplace_back(season.drivers.size());
        for (const Standing* standing : order)
            progress.back()[standing->index] = {standing->points, standing->position};
    }
    // The rulings that wait for the season's end can strike any round, so that table is worked out afresh.
    if (!progress.empty() && isOver(season, static_cast<int>(progress.size())))
        for (const Standing& standing : rank(season, season.system, ledger, Title::Drivers))
            progress.back()[standing.index] = {standing.points, standing.position};
    return progress;
}

} // namespace playbench::championship
