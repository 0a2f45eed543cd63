#pragma once

#include "core/championship/model/scenario.h"
#include "core/common/table.h"

namespace playbench::championship {

/// Rounds count from 0 here.
struct RoundPoints {
    int round = 0;
    Fraction points;
};

struct Finish {
    int place = 0;
    int round = 0;
    bool pays = false;
};

/// All that one driver or team earned, before dropped results and rulings.
struct Record {
    std::vector<RoundPoints> points; ///< In order of round, without the rounds that gave none.
    std::vector<Finish> finishes;    ///< In races, best first.
    std::vector<RoundPoints>
        penalties; ///< The negative part of `points`, which stands though its round is dropped.
};

/// A season's records, in the order of its drivers and of its teams.
struct Ledger {
    std::vector<Record> drivers;
    std::vector<Record> teams;
};

Ledger scoreSeason(const Scenario& season, const PointsSystem& system);

struct Standing {
    int index = 0;               ///< Into the season's drivers or teams.
    std::optional<int> position; ///< None when a ruling took it away. Those level share one.
    Fraction points;
    Fraction dropped;
    int wins = 0;
    int podiums = 0;
    std::vector<int> droppedRounds;
    std::vector<int> tieBreakPlaces; ///< The finishes that the tie-break sees, best first.
};

using Standings = std::vector<Standing>;

/// Means "after every round" for `afterRound`.
inline constexpr int wholeSeason = std::numeric_limits<int>::max();

/// Whether every race has been run by `afterRound`, which counts from 1.
bool isOver(const Scenario& season, int afterRound = wholeSeason);

/// The table after a round, best first. The teams' is empty under a system without a teams' title.
Standings rank(const Scenario& season, const PointsSystem& system, const Ledger& ledger, Title title,
               int afterRound = wholeSeason);
/// The same under the season's chosen system.
Standings standings(const Scenario& season, Title title, int afterRound = wholeSeason);

/// Points first, then the tie-break. Greater is better.
std::strong_ordering compare(const Standing& left, const Standing& right);

/// Turns records into standings, with dropped results and the rulings in force after a round.
class Judge {
public:
    /// At the season's end, every round counts as run, whatever the records hold for it. Looking on from the
    /// last round run, so do the rulings that are still to apply.
    enum class Horizon { ThatRound, SeasonEnd };

    /// Keeps references to `season` and `system`.
    Judge(const Scenario& season, const PointsSystem& system, Title title, int afterRound,
          Horizon horizon = Horizon::ThatRound);

    /// The position is 0 for one who may have a place, and none for one who may not.
    Standing operator()(const Record& record, int index) const;

private:
    const Scenario& season_;
    const PointsSystem& system_;
    Title title_;
    std::vector<bool> run_;
    std::vector<std::pair<const Ruling*, int>> rulings_; ///< Each with the index of its round.
};

} // namespace playbench::championship
