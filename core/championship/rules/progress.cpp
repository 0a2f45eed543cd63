#include "core/championship/search/outlook.h"

#include "core/championship/model/placing.h"
#include "core/championship/rules/running_total.h"
#include "core/championship/rules/session_score.h"
#include "core/common/cancelled.h"

#include <QtEndian>
#include <algorithm>
#include <cstring>

namespace playbench::championship {
namespace {

/// How many finishes a driver has in each place. Unlike a list of them, it does not grow with the rounds.
class Countback {
public:
    void add(int place) {
        counts_.resize(std::max<size_t>(counts_.size(), place), quint32_be(0));
        counts_[place - 1] += 1;
    }

    /// Greater is better: more wins, then more seconds, and so on.
    std::strong_ordering operator<=>(const Countback& other) const {
        const size_t shared = std::min(counts_.size(), other.counts_.size());
        const int difference =
            shared == 0 ? 0 : std::memcmp(counts_.data(), other.counts_.data(), shared * sizeof(quint32_be));
        return difference != 0 ? difference <=> 0 : counts_.size() <=> other.counts_.size();
    }

private:
    std::vector<quint32_be> counts_; ///< Up to the worst place. Big-endian, so that memcmp orders them.
};

/// One driver's standing, carried from each round to the next. It must agree with Judge, which works a
/// standing out from nothing.
class RunningStanding {
public:
    explicit RunningStanding(const Scenario& season) : season_(season), total_(season.system) {}

    /// Call before the first round in which the ruling is in force.
    void apply(const Ruling& ruling, int round) {
        if (ruling.action == RulingAction::Adjust)
            adjustment_ += ruling.value;
        if (ruling.action == RulingAction::Exclude || ruling.action == RulingAction::Unrank)
            position.reset();
        isExcluded_ |= ruling.action == RulingAction::Exclude;
        isRoundVoid_ |= ruling.action == RulingAction::Void;
        if (ruling.action == RulingAction::Reset)
            forgetRoundsBefore(round);
    }

    void addResult(SessionType type, const Score& score, Fraction bonus) {
        if (isRoundVoid_)
            return;
        earned_ += score.points;
        if (bonus.numerator() < 0) {
            earned_ -= bonus;
            penalties_ += bonus;
        }
        if (type == SessionType::Race && score.place > 0 && (seesAllPlaces() || score.pays))
            countback_.add(score.place);
    }

    void endRound(int round) {
        if (season_.rounds[round].hasResults())
            total_.add(round, std::exchange(earned_, 0), season_.rounds[round].isNeverDropped);
        points = isExcluded_ ? 0 : total_.points() + adjustment_ + penalties_;
        isRoundVoid_ = false;
    }

    static std::strong_ordering compare(const RunningStanding* left, const RunningStanding* right) {
        if (left->points != right->points)
            return FewerPoints()(left->points, right->points) ? std::strong_ordering::less
                                                              : std::strong_ordering::greater;
        const bool hasTieBreak = left->points != 0 || left->seesAllPlaces();
        return hasTieBreak ? left->countback_ <=> right->countback_ : std::strong_ordering::equal;
    }

    Fraction points;
    std::optional<int> position = 0;

private:
    [[nodiscard]] bool seesAllPlaces() const { return season_.system.tieBreak == TieBreak::Countback; }

    /// They stay as rounds that gave nothing, which are the first to be dropped.
    void forgetRoundsBefore(int end) {
        total_ = RunningTotal(season_.system);
        for (int round = 0; round < end; ++round)
            if (season_.rounds[round].hasResults())
                total_.add(round, 0, season_.rounds[round].isNeverDropped);
        countback_ = {};
        penalties_ = 0;
    }

    const Scenario& season_;
    RunningTotal total_;
    Countback countback_;
    Fraction earned_; ///< In the round under way.
    Fraction adjustment_;
    Fraction penalties_;
    bool isExcluded_ = false;
    bool isRoundVoid_ = false;
};

void addResults(const Round& round, const PointsSystem& system, const QHash<QString, int>& indexes,
                std::vector<RunningStanding>& drivers) {
    for (int index = 0; index < round.sessions.size(); ++index) {
        const Session& session = round.sessions[index];
        const std::vector<Score> scores = scoreSession(round, index, system);
        for (int row = 0; row < std::ssize(scores); ++row)
            if (const int driver = indexes.value(session.results[row].driver, -1); driver >= 0)
                drivers[driver].addResult(session.type, scores[row],
                                          bonusFor(session.results[row], Title::Drivers));
    }
}

/// The rulings on drivers that name a round, by the first round in which each is in force.
std::vector<std::vector<const Ruling*>> rulingsByRound(const Scenario& season) {
    const QHash<QString, int> rounds = indexById(season.rounds);
    std::vector<std::vector<const Ruling*>> byRound(season.rounds.size() + 1);
    for (const Ruling& ruling : season.rulings)
        if (ruling.title == Title::Drivers && !ruling.isOverturned && rounds.contains(ruling.round))
            byRound[firstRoundInForce(ruling, rounds[ruling.round])].push_back(&ruling);
    return byRound;
}

} // namespace

Progress progressOf(const Scenario& season, int afterRound, const Cancelled& cancelled) {
    const std::vector<std::vector<const Ruling*>> rulings = rulingsByRound(season);
    const QHash<QString, int> indexes = indexById(season.drivers);
    std::vector<RunningStanding> drivers(season.drivers.size(), RunningStanding(season));
    std::vector<RunningStanding*> order;
    order.reserve(drivers.size());
    for (RunningStanding& driver : drivers)
        order.push_back(&driver);

    const int rounds = std::min(afterRound, roundsRun(season));
    Progress progress;
    for (int round = 0; round < rounds && !isCancelled(cancelled); ++round) {
        reportProgress(cancelled, round, rounds);
        for (const Ruling* ruling : rulings[round])
            for (int driver = 0; driver < season.drivers.size(); ++driver)
                if (ruling->subject.isEmpty() || ruling->subject == season.drivers[driver].id)
                    drivers[driver].apply(*ruling, round);
        addResults(season.rounds[round], season.system, indexes, drivers);
        for (RunningStanding& driver : drivers)
            driver.endRound(round);
        place(order, &RunningStanding::position, RunningStanding::compare);
        progress.emplace_back().reserve(drivers.size());
        for (const RunningStanding& driver : drivers)
            progress.back().push_back({driver.points, driver.position});
    }
    // The rulings that wait for the season's end can strike any round, so that table is worked out afresh.
    const bool hasLateRulings = std::ranges::any_of(season.rulings, [&season](const Ruling& ruling) {
        return indexOfId(season.rounds, ruling.round) < 0;
    });
    if (hasLateRulings && !progress.empty() && isOver(season, static_cast<int>(progress.size())))
        for (const Standing& standing : standings(season, Title::Drivers))
            progress.back()[standing.index] = {standing.points, standing.position};
    return progress;
}

} // namespace playbench::championship
