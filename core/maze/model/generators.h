#pragma once

#include "core/maze/model/scenario.h"

namespace playbench::maze {

inline constexpr int minGeneratedSide = 5;

/// Both keep the size, range and fuse of `base`, which must be at least minGeneratedSide each way, and
/// replace the rest with a level that is survivable. The same seed gives the same level.
Scenario generateArena(const Scenario& base, int brickPercent, quint32 seed);
/// Concrete walls, with exactly one way between any two cells.
Scenario generateMaze(const Scenario& base, quint32 seed);

} // namespace playbench::maze
