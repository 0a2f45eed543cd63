#pragma once

#include "core/maze/model/scenario.h"

namespace playbench::maze {

/// One bomb going off.
struct Blast {
    int tick = 0;
    Position centre;
    std::array<quint8, 4> lengths{}; ///< The cells covered along each of `directions`.
    std::array<bool, 4> breaks{};    ///< Whether the last of them is a brick.

    /// The centre, then each arm from the inside out.
    [[nodiscard]] std::vector<Position> cells() const;
    [[nodiscard]] std::vector<Position> bricks() const;
    [[nodiscard]] bool covers(Position cell) const;
    bool operator==(const Blast&) const = default;
};

/// It stops before concrete, and on the first brick.
Blast blastAt(const Grid& grid, Position centre, int range);

struct Detonation {
    std::vector<Blast> blasts; ///< By tick, then row, then column.
    Grid after;
    int bricksDestroyed = 0;
};

/// Sets off the bombs due by `lastTick`, with their chains. The blasts of a tick all see the bricks as
/// the tick began, so the order of `bombs` never matters. `range` is for those that have none of their own.
Detonation detonate(const Grid& grid, const QList<Bomb>& bombs, int range, int lastTick = maxDelay);

/// The scenario as its bombs leave it, without them.
Scenario afterBombs(const Scenario& scenario);

/// Takes the bombs due by `lastTick` off the board, with their chains and their bricks.
std::vector<Blast> setOffBombs(Scenario& board, int lastTick);
/// Each with the tick at which it really goes off, which a chain may bring forward.
QList<Bomb> withRealTicks(const Scenario& board);

} // namespace playbench::maze
