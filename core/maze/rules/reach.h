#pragma once

#include "core/common/table.h"
#include "core/maze/model/grid.h"

namespace playbench::maze {

/// Calls `visit(cell, steps)` for every cell that can be walked to, nearest first. Returns the most steps.
int walkOutward(const Grid& grid, Position start, const std::function<void(Position, int)>& visit,
                const Cancelled& cancelled = {});

/// How far Bomberman gets when his own blasts kill, and he has `fuse` steps to get clear of each bomb.
struct Survival {
    bool reachesExit = false;
    /// The bricks beside all that he can open up, which he has no safe way to break.
    std::vector<Position> unbreakable;
};

/// Breaking a brick never takes an escape away, so it is enough to set off every safe bomb, in any order.
Survival survive(const Grid& grid, Position start, std::optional<Position> exit, int range, int fuse,
                 const Cancelled& cancelled = {});

} // namespace playbench::maze
