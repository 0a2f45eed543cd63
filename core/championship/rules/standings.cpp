#include "core/championship/rules/standings.h"

#include "core/championship/model/placing.h"
#include "core/championship/model/sessions.h"
#include "core/championship/rules/session_score.h"

#include <algorithm>

namespace playbench::championship {
namespace {

/// `points` include the `bonus`.
void credit(Record& record, int round, Fraction points, Fraction bonus) {
    if (bonus.numerator() < 0)
        record.penalties.push_back({round, bonus});
    else if (points == 0)
        return;
    if (record.points.empty() || record.points.back().round != round)
        record.points.push_back({round, points});
    else
        record.points.back().points += points;
}

/// Keeps the `best` highest of `rounds`. Of equal ones, the later is dropped. A round that is never dropped
/// is one of the `best`, whatever it gave.
void keepBest(const Scenario& season, std::vector<RoundPoints>& rounds, qsizetype best, Standing& standing) {
    if (std::ssize(rounds) <= best)
        return;
    const auto mustCount = [&season](const RoundPoints& item) {
        return season.rounds[item.round].isNeverDropped;
    };
    std::ranges::stable_sort(rounds, std::greater(), &RoundPoints::points);
    if (const qsizetype exempt = std::ranges::count_if(rounds, mustCount); exempt > 0) {
        std::ranges::stable_partition(rounds, mustCount);
        best = std::max(best, exempt);
    }
    for (auto dropped = rounds.begin() + best; dropped != rounds.end(); ++dropped) {
        standing.dropped += dropped->points;
        if (dropped->points != 0)
            standing.droppedRounds.push_back(dropped->round);
    }
    rounds.resize(best);
}

/// Every round run, with 0 where the record has nothing: a missed round is the first to be dropped.
std::vector<RoundPoints> pointsOfRoundsRun(const Record& record, const std::vector<bool>& run) {
    std::vector<RoundPoints> rounds;
    auto earned = record.points.begin();
    for (int round = 0; round < std::ssize(run); ++round) {
        if (earned != record.points.end() && earned->round == round)
            rounds.push_back(*earned++);
        else if (run[round])
            rounds.push_back({round, 0});
    }
    return rounds;
}

std::vector<RoundPoints> countedRounds(const Scenario& season, const Record& record,
                                       const BestResults& blocks, int dropWorst, const std::vector<bool>& run,
                                       Standing& standing) {
    if (blocks.isEmpty() && dropWorst == 0)
        return {record.points.begin(),
                std::ranges::lower_bound(record.points, std::ssize(run), {}, &RoundPoints::round)};
    std::vector<RoundPoints> rest = pointsOfRoundsRun(record, run);
    std::vector<RoundPoints> counted;
    int blockEnd = 0;
    for (const ResultsBlock& block : blocks) {
        blockEnd = &block == &blocks.last() ? maxRounds : blockEnd + block.rounds;
        const auto end = std::ranges::lower_bound(rest, blockEnd, {}, &RoundPoints::round);
        std::vector<RoundPoints> inBlock(rest.begin(), end);
        rest.erase(rest.begin(), end);
        keepBest(season, inBlock, block.best, standing);
        counted.insert(counted.end(), inBlock.begin(), inBlock.end());
    }
    counted.insert(counted.end(), rest.begin(), rest.end());
    keepBest(season, counted, std::max<qsizetype>(0, std::ssize(counted) - dropWorst), standing);
    return counted;
}

Standing tally(const Scenario& season, const Record& record, const PointsSystem& system, Title title,
               const std::vector<bool>& run) {
    const bool isDriver = title == Title::Drivers;
    const bool drops = isDriver && run.rend() - std::find(run.rbegin(), run.rend(), true) >= system.dropFrom;
    Standing standing;
    Record earned{record.points};
    for (const RoundPoints& penalty : record.penalties) {
        std::ranges::lower_bound(earned.points, penalty.round, {}, &RoundPoints::round)->points -=
            penalty.points;
        standing.points += penalty.round < std::ssize(run) ? penalty.points : 0;
    }
    for (const RoundPoints& round :
         countedRounds(season, earned, isDriver ? system.bestResults : system.teamBestResults,
                       drops ? system.dropWorst : 0, run, standing))
        standing.points += round.points;
    const bool seesAllPlaces = (isDriver ? system.tieBreak : system.teamTieBreak) == TieBreak::Countback;
    for (const Finish& finish : record.finishes) {
        if (finish.round >= std::ssize(run))
            continue;
        standing.wins += finish.place == 1;
        standing.podiums += finish.place <= 3;
        if (seesAllPlaces || finish.pays)
            standing.tieBreakPlaces.push_back(finish.place);
    }
    return standing;
}

} // namespace

Judge::Judge(const Scenario& season, const PointsSystem& system, Title title, int afterRound, Horizon horizon)
    : season_(season), system_(system), title_(title) {
    for (int round = 0; round < season.rounds.size() && (round < afterRound || horizon == Horizon::SeasonEnd);
         ++round)
        run_.push_back(season.rounds[round].hasResults() ||
                       (horizon == Horizon::SeasonEnd && !season.rounds[round].race().isSatOut));
    const bool foresees = horizon == Horizon::SeasonEnd && afterRound >= roundsRun(season);
    for (const Ruling& ruling : season.rulings) {
        const int round = indexOfId(season.rounds, ruling.round);
        if (ruling.title == title && !ruling.isOverturned &&
            (foresees || isInForce(season, ruling, afterRound)))
            rulings_.emplace_back(&ruling, round);
    }
}

Standing Judge::operator()(const Record& record, int index) const {
    Q_ASSERT(index >= 0 &&
             index < (title_ == Title::Drivers ? season_.drivers.size() : season_.teams.size()));
    Q_ASSERT(std::ranges::is_sorted(record.points, {}, &RoundPoints::round));
    const QString& id = title_ == Title::Drivers ? season_.drivers[index].id : season_.teams[index].id;
    std::optional<Record> amended;
    Fraction adjustment;
    bool isRanked = true;
    bool isExcluded = false;
    for (const auto& [ruling, round] : rulings_) {
        if (ruling->subject != id && !ruling->subject.isEmpty())
            continue;
        const RulingAction action = ruling->action;
        adjustment += action == RulingAction::Adjust ? ruling->value : 0;
        isExcluded |= action == RulingAction::Exclude;
        isRanked &= action != RulingAction::Exclude && action != RulingAction::Unrank;
        if (action == RulingAction::Reset || action == RulingAction::Void) {
            const auto isStruck = [action, last = round](const auto& item) {
                return action == RulingAction::Void ? item.round == last : item.round <= last;
            };
            amended = amended.value_or(record);
            std::erase_if(amended->points, isStruck);
            std::erase_if(amended->finishes, isStruck);
            std::erase_if(amended->penalties, isStruck);
        }
    }
    Standing standing = tally(season_, amended ? *amended : record, system_, title_, run_);
    standing.index = index;
    standing.points = isExcluded ? 0 : standing.points + adjustment;
    if (standing.points == 0 &&
        (title_ == Title::Drivers ? system_.tieBreak : system_.teamTieBreak) == TieBreak::Scoring)
        standing.tieBreakPlaces.clear();
    if (isRanked)
        standing.position = 0;
    return standing;
}

Ledger scoreSeason(const Scenario& season, const PointsSystem& system) {
    Ledger ledger{std::vector<Record>(season.drivers.size()), std::vector<Record>(season.teams.size())};
    const QHash<QString, int> drivers = indexById(season.drivers);
    const QHash<QString, int> teams = indexById(season.teams);
    forEachSession(season, [&](int round, int index, const Session& session) {
        const std::vector<Score> scores = scoreSession(season.rounds[round], index, system);
        for (int row = 0; row < session.results.size(); ++row) {
            const Score& score = scores[row];
            const Entry& entry = session.results[row];
            const bool isFinish = session.type == SessionType::Race && score.place > 0;
            if (const int driver = drivers.value(entry.driver, -1); driver >= 0) {
                credit(ledger.drivers[driver], round, score.points, bonusFor(entry, Title::Drivers));
                if (isFinish)
                    ledger.drivers[driver].finishes.push_back({score.place, round, score.pays});
            }
            if (const int team = teams.value(entry.team, -1); team >= 0) {
                credit(ledger.teams[team], round, score.teamPoints, bonusFor(entry, Title::Teams));
                if (isFinish && score.isTeamFinish)
                    ledger.teams[team].finishes.push_back({score.place, round, score.paysTeam});
            }
        }
    });
    for (auto* records : {&ledger.drivers, &ledger.teams})
        for (Record& record : *records)
            std::ranges::sort(record.finishes, {}, &Finish::place);
    return ledger;
}

bool isOver(const Scenario& season, int afterRound) {
    bool isAnyAwaited = false;
    forEachSession(season, [&](int round, int index, const Session&) {
        isAnyAwaited = isAnyAwaited || isAwaited(season.rounds[round], index);
    });
    return afterRound >= season.rounds.size() && !isAnyAwaited;
}

std::strong_ordering compare(const Standing& left, const Standing& right) {
    if (left.points != right.points)
        return left.points < right.points ? std::strong_ordering::less : std::strong_ordering::greater;
    // In lists sorted best first, the first better place means more of that place; so does one place more.
    return std::lexicographical_compare_three_way(left.tieBreakPlaces.begin(), left.tieBreakPlaces.end(),
                                                  right.tieBreakPlaces.begin(), right.tieBreakPlaces.end(),
                                                  [](int mine, int theirs) { return theirs <=> mine; });
}

Standings rank(const Scenario& season, const PointsSystem& system, const Ledger& ledger, Title title,
               int afterRound) {
    Q_ASSERT(std::ssize(ledger.drivers) == season.drivers.size() &&
             std::ssize(ledger.teams) == season.teams.size());
    const bool isDriver = title == Title::Drivers;
    if (!isDriver && system.teamPoints.isEmpty())
        return {};
    const Judge judge(season, system, title, afterRound);
    const std::vector<Record>& records = isDriver ? ledger.drivers : ledger.teams;

    Standings table;
    for (int index = 0; index < std::ssize(records); ++index)
        table.push_back(judge(records[index], index));
    place(table, &Standing::position, compare);
    return table;
}

Standings standings(const Scenario& season, Title title, int afterRound) {
    return rank(season, season.system, scoreSeason(season, season.system), title, afterRound);
}

} // namespace playbench::championship
