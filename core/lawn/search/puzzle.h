#pragma once

#include "core/lawn/search/defence.h"

namespace playbench::lawn {

/// The cheapest defence of every lane.
struct Solution {
    std::vector<Defence> lanes;

    [[nodiscard]] bool exists() const;
    [[nodiscard]] bool isProven() const;
    [[nodiscard]] qint64 cost() const;
};

Solution solve(const Scenario& scenario, const Cancelled& cancelled = {});
/// The garden without its plants and its queries.
Scenario uprooted(Scenario scenario);
/// In every lane that is attacked.
bool leavesPlantsStanding(const Scenario& scenario, const Solution& solution);
qint64 gardenCost(const Scenario& scenario);

struct Judgement {
    int stars = 0; ///< None when the puzzle is not won.
    Message reason;
};

/// A win holds every lane, within the budget, with well-placed plants from the shop. It has three stars at
/// the solution's cost, and two within a quarter more.
Judgement judge(const Scenario& scenario, const Solution& solution);
/// Gives away one plant, in the first lane that is not yet at its best.
Message hintFor(const Scenario& scenario, const Solution& solution);

/// The garden without its plants, or why nobody could win it.
Result<Scenario> asPuzzle(Scenario garden, const Puzzle& puzzle, const Solution& solution);
/// The same for two puzzles that pose the same problem, whatever they are called and whatever is planted.
QString puzzleKey(const Scenario& scenario);

} // namespace playbench::lawn
