#pragma once

#include "core/maze/rules/blasts.h"

namespace playbench::maze {

/// The first four are in the order of `directions`.
enum class Action : quint8 { Up, Right, Down, Left, Wait, Bomb };
using Actions = std::vector<Action>;
const Tokens& actionTokens();
/// {0, 0} for the last two.
Position directionOf(Action action);
Action actionFor(Position direction);

/// A level being played, a tick at a time. Bomberman has one bomb of his own at a time, and can walk over
/// bombs. Play, the replay and every plan go by it.
struct Attempt {
    enum class Status { Playing, Won, Dead, Late };

    Scenario
        board; ///< `start` is where he stands, each bomb's `delay` its tick, and `bombsAllowed` those left.
    int tick = 0;
    std::vector<Blast> blasts; ///< Of this tick.
    Status status = Status::Playing;
    std::optional<Position> ownBomb;

    [[nodiscard]] Position cell() const { return *board.start; }
    [[nodiscard]] bool isOver() const { return status != Status::Playing; }
    [[nodiscard]] bool canDrop() const;
};

/// The level must have a Bomberman. Its bombs with no delay go off at once.
Attempt startAttempt(const Scenario& level);
/// A step or a wait takes a tick. Dropping a bomb takes no time, and it goes off after `fuse` ticks. False,
/// with nothing changed, when the action is not possible.
bool act(Attempt& attempt, Action action);

/// Where and when he dies if he walks the route without a care: he bombs a brick in his way from where he
/// stands, and waits for one that a placed bomb will break.
std::optional<std::pair<Position, int>> deathAlong(const Scenario& level, const std::vector<Position>& route,
                                                   const std::vector<int>& drops);

} // namespace playbench::maze
