#pragma once

#include "core/maze/blasts.h"

namespace playbench::maze {

/// A level being played, a tick at a time. Bomberman can walk over bombs.
struct Playtest {
    enum class Status { Playing, Won, Dead };

    Scenario board; ///< `start` is where he stands, and each bomb's `delay` the tick at which it goes off.
    int tick = 0;
    std::vector<Blast> blasts; ///< Of this tick.
    Status status = Status::Playing;
};

/// The level must have a Bomberman. Its bombs with no delay go off at once.
Playtest startPlaytest(const Scenario& level);
/// One tick, in which he takes a step, or waits if `direction` is {0, 0}. Walking into a wall takes no time.
Playtest advance(Playtest playtest, Position direction);
/// Takes no time. It goes off after `fuse` ticks.
Playtest dropBomb(Playtest playtest);

} // namespace playbench::maze
