#pragma once

#include "core/common/table.h"
#include "core/maze/model/grid.h"

namespace playbench::maze {

/// Every cell of a walk, both ends included. Empty when there is none.
using Route = std::vector<Position>;

/// The shortest walk over empty cells.
Route freeRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled = {});
/// The walk that crosses the fewest bricks, then takes the fewest steps. He bombs each brick from the cell
/// before it.
Route bombRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled = {});

/// The steps of the route at which he drops a bomb.
std::vector<int> bombDrops(const Grid& grid, const Route& route);

} // namespace playbench::maze
