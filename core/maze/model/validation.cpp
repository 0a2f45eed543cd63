#include "core/maze/model/validation.h"

#include "core/common/validation.h"

namespace playbench::maze {

std::optional<Problem> bombMistake(const Grid& grid, Position cell) {
    if (const Message reason = obstruction(grid, cell); !reason.isEmpty())
        return error("blocked-bomb", {}, Message::tr("A bomb cannot go there: %1.").with(reason));
    return std::nullopt;
}

std::optional<Problem> markerMistake(const Grid& grid, Position cell) {
    if (const Message reason = obstruction(grid, cell); !reason.isEmpty())
        return error("blocked-marker", {}, Message::tr("It must be an empty cell, but %1.").with(reason));
    return std::nullopt;
}

Problems validate(const Scenario& scenario) {
    Validation check;
    check.within(scenario.range, 1, maxRange);
    check.within(scenario.fuse, minFuse, maxFuse);
    check.within(scenario.bombsAllowed.value_or(0), 0, maxBombs);
    check.within(scenario.ticksAllowed.value_or(1), 1, maxTicksAllowed);
    check.atMost(scenario.bombs.size(), maxBombs, Message::tr("bombs"));
    for (const Bomb& bomb : scenario.bombs) {
        check.add(bombMistake(scenario.grid, bomb.position));
        check.within(bomb.delay, 0, maxDelay);
        check.within(bomb.range.value_or(1), 1, maxRange);
    }
    for (const std::optional<Position>& marker : {scenario.start, scenario.exit})
        if (marker)
            check.add(markerMistake(scenario.grid, *marker));
    check.require(!scenario.start || scenario.start != scenario.exit, "shared-cell",
                  Message::tr("Bomberman and the exit cannot share a cell."));
    return check.problems();
}

} // namespace playbench::maze
