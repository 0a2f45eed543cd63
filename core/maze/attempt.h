#pragma once

#include "core/maze/playtest.h"

namespace playbench::maze::detail {

/// The first four are in the order of `directions`.
enum class Action : quint8 { Up, Right, Down, Left, Wait, Bomb };
using Actions = std::vector<Action>;
const Tokens& actionTokens();
/// {0, 0} for the last two.
Position directionOf(Action action);
Action actionFor(Position direction);

/// A play-test in which he has one bomb of his own at a time. The window's Play-test, Play and every plan
/// go by it.
struct Attempt : Playtest {
    std::optional<Position> ownBomb;

    [[nodiscard]] Position cell() const { return *board.start; }
    [[nodiscard]] bool isOver() const { return status != Status::Playing; }
    [[nodiscard]] bool canDrop() const;
};

/// False, with nothing changed, when the action is not possible.
bool act(Attempt& attempt, Action action);

/// Where and when he dies if he walks the route without a care: he bombs a brick in his way from where he
/// stands, and waits for one that a placed bomb will break.
std::optional<std::pair<Position, int>> deathAlong(const Scenario& level, const std::vector<Position>& route,
                                                   const std::vector<int>& drops);

} // namespace playbench::maze::detail
