#include "core/maze/search/solution.h"

namespace playbench::maze {

Solution solve(const Scenario& scenario, const Cancelled& cancelled) {
    Solution solution{detonate(scenario.grid, scenario.bombs, scenario.range)};
    if (!scenario.start || !scenario.exit)
        return solution;
    const Grid& grid = solution.detonation.after;
    solution.route = freeRoute(grid, *scenario.start, *scenario.exit, cancelled);
    if (solution.route.empty())
        solution.route = bombRoute(grid, *scenario.start, *scenario.exit, cancelled);
    solution.drops = bombDrops(grid, solution.route);
    solution.survival =
        survive(grid, *scenario.start, scenario.exit, scenario.range, scenario.fuse, cancelled);
    return solution;
}

Message missingMarkers(const Scenario& scenario) {
    if (scenario.start)
        return scenario.exit ? Message() : Message::tr("No route yet: place the exit.");
    return scenario.exit ? Message::tr("No route yet: place Bomberman.")
                         : Message::tr("No route yet: place Bomberman and the exit.");
}

Message routeVerdict(const Scenario& scenario, const Solution& solution) {
    if (const Message missing = missingMarkers(scenario); !missing.isEmpty())
        return missing;
    if (solution.route.empty())
        return Message::tr("No route: concrete cuts Bomberman off from the exit, and no bomb breaks it.");
    const int steps = static_cast<int>(solution.route.size()) - 1;
    if (solution.drops.empty())
        return Message::tr("The free route reaches the exit in %n step(s).", nullptr, steps);
    return Message::tr("No free route: bricks are in the way. With %n bomb(s) it takes %1.", nullptr,
                       static_cast<int>(solution.drops.size()))
        .with(Message::tr("%n step(s)", nullptr, steps));
}

} // namespace playbench::maze
