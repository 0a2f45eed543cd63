#pragma once

#include "core/championship/scenario.h"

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

/// What the rules keep of a record. `run` has a flag for each round to consider, set where it was run.
Standing tally(const Record& record, const PointsSystem& system, Title title, const std::vector<bool>& run);

} // namespace playbench::championship
