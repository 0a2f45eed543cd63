#pragma once

#include "core/common/random.h"
#include "core/maze/model/edits.h"

namespace playbench::test {

inline void scatterBombs(maze::Scenario& level, Random& random, int bombs, int latest) {
    while (level.bombs.size() < bombs)
        if (const maze::Position cell{random.below(level.grid.rows()), random.below(level.grid.columns())};
            level.grid.at(cell) == maze::Tile::Empty)
            level.bombs << maze::Bomb{cell, random.between(0, latest)};
}

/// With its own range, fuse and share of each kind of wall.
inline maze::Scenario randomLevel(Random& random, int rows, int columns, int bombs, int latest) {
    using namespace maze;
    Scenario level{.grid = Grid(rows, columns), .range = random.between(1, 3), .fuse = random.between(2, 4)};
    const int bricks = random.between(10, 70);
    const int concrete = random.below(25);
    for (Position cell; cell.row < rows; ++cell.row)
        for (cell.column = 0; cell.column < columns; ++cell.column)
            level.grid.set(cell, random.below(100) < concrete ? Tile::Concrete
                                 : random.below(100) < bricks ? Tile::Brick
                                                              : Tile::Empty);
    while (level.start == level.exit) {
        level.start = {random.below(rows), random.below(columns)};
        level.exit = {random.below(rows), random.below(columns)};
    }
    paintCells(level, {*level.start, *level.exit}, Tile::Empty);
    scatterBombs(level, random, bombs, latest);
    return level;
}

} // namespace playbench::test
