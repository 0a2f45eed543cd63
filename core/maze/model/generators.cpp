#include "core/maze/model/generators.h"

#include "core/common/random.h"
#include "core/maze/rules/reach.h"
#include "core/maze/search/routes.h"

namespace playbench::maze {
namespace {

/// Rooms lie at odd rows and columns, so an even side gets a wall two cells thick.
Scenario solidLevel(const Scenario& base) {
    const int rows = base.grid.rows();
    const int columns = base.grid.columns();
    return {Grid(rows, columns, Tile::Concrete),
            Position{1, 1},
            Position{rows - 3 + rows % 2, columns - 3 + columns % 2},
            {},
            base.range,
            base.fuse,
            base.unknown,
            base.bombsAllowed,
            base.ticksAllowed};
}

/// A long range with a short fuse can trap him. Taking out a few of the bricks at fault usually frees him,
/// and clearing his whole route always does.
void makeSurvivable(Scenario& level) {
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Survival survival = survive(level.grid, *level.start, level.exit, level.range, level.fuse);
        if (survival.reachesExit)
            return;
        for (const Position brick : survival.unbreakable)
            level.grid.set(brick, Tile::Empty);
    }
    for (const Position cell : bombRoute(level.grid, *level.start, *level.exit))
        level.grid.set(cell, Tile::Empty);
}

} // namespace

Scenario generateArena(const Scenario& base, int brickPercent, quint32 seed) {
    Scenario level = solidLevel(base);
    Random random(seed);
    for (Position cell{1, 1}; cell.row <= level.exit->row; ++cell.row) {
        for (cell.column = 1; cell.column <= level.exit->column; ++cell.column) {
            const bool isKeptClear = cell.row + cell.column <= 3 || cell == level.exit;
            if (cell.row % 2 == 1 || cell.column % 2 == 1)
                level.grid.set(cell,
                               random.below(100) < brickPercent && !isKeptClear ? Tile::Brick : Tile::Empty);
        }
    }
    makeSurvivable(level);
    return level;
}

Scenario generateMaze(const Scenario& base, quint32 seed) {
    Scenario level = solidLevel(base);
    Random random(seed);
    level.grid.set(*level.start, Tile::Empty);
    for (std::vector<Position> path{*level.start}; !path.empty();) {
        std::array<Position, 4> ways;
        int count = 0;
        for (const Position direction : directions) {
            const Position room = path.back() + direction * 2;
            if (room.row > 0 && room.column > 0 && room.row <= level.exit->row &&
                room.column <= level.exit->column && level.grid.at(room) == Tile::Concrete)
                ways[count++] = direction;
        }
        if (count == 0) {
            path.pop_back();
            continue;
        }
        const Position direction = ways[random.below(count)];
        level.grid.set(path.back() + direction, Tile::Empty);
        path.push_back(path.back() + direction * 2);
        level.grid.set(path.back(), Tile::Empty);
    }
    return level;
}

} // namespace playbench::maze
