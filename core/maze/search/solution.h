#pragma once

#include "core/maze/rules/blasts.h"
#include "core/maze/rules/reach.h"
#include "core/maze/search/routes.h"

namespace playbench::maze {

/// All that is asked of a board. The routes run on the board as the placed bombs leave it.
struct Solution {
    Detonation detonation;
    /// The bomb route. Where there is a free route, it is that one.
    Route route;
    std::vector<int> drops; ///< The steps at which he drops a bomb.
    Survival survival;

    [[nodiscard]] bool hasFreeRoute() const { return !route.empty() && drops.empty(); }
};

Solution solve(const Scenario& scenario, const Cancelled& cancelled = {});

/// A sentence with the best route, or why there is none.
Message routeVerdict(const Scenario& scenario, const Solution& solution);
/// Which of Bomberman and the exit is still to be placed; empty when neither.
Message missingMarkers(const Scenario& scenario);

} // namespace playbench::maze
