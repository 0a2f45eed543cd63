#pragma once

#include "core/common/result.h"
#include "core/maze/model/grid.h"
#include "core/puzzle/puzzle.h"

#include <QJsonObject>

namespace playbench::maze {

inline constexpr int maxBombs = 10'000;
inline constexpr int maxRange = 100;
inline constexpr int minFuse = 2;
inline constexpr int maxFuse = 100;
inline constexpr int maxDelay = 1'000'000;
inline constexpr int maxTicksAllowed = 100'000'000;

struct Bomb {
    Position position;
    int delay = 0; ///< The tick at which it goes off, unless a blast reaches it first.
    QJsonObject unknown;
    std::optional<int> range; ///< In place of the level's.

    bool operator==(const Bomb&) const = default;
};

/// Bomberman, the exit and the bombs all stand on empty tiles.
struct Scenario {
    Grid grid;
    std::optional<Position> start;
    std::optional<Position> exit;
    QList<Bomb> bombs;
    int range = 1;
    int fuse = 3; ///< The ticks that Bomberman has to get clear of his own bomb.
    QJsonObject unknown;
    std::optional<int> bombsAllowed; ///< His own, in all.
    std::optional<int> ticksAllowed; ///< By which he must be at the exit.
    std::optional<Puzzle> puzzle;

    bool operator==(const Scenario&) const = default;
};

/// "row 4, column 1 (x = 1, y = 4)".
Message describePosition(Position cell);
/// Why nothing can stand on the cell; empty when something can.
Message obstruction(const Grid& grid, Position cell);

} // namespace playbench::maze
