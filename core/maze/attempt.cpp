#include "core/maze/attempt.h"

#include "core/maze/edits.h"

namespace playbench::maze::detail {

const Tokens& actionTokens() {
    static const Tokens tokens{{"up", Message::tr("Go up")},     {"right", Message::tr("Go right")},
                               {"down", Message::tr("Go down")}, {"left", Message::tr("Go left")},
                               {"wait", Message::tr("Wait")},    {"bomb", Message::tr("Drop a bomb")}};
    return tokens;
}

Position directionOf(Action action) {
    return action < Action::Wait ? directions[static_cast<size_t>(action)] : Position();
}

Action actionFor(Position direction) {
    return static_cast<Action>(std::ranges::find(directions, direction) - directions.begin());
}

bool Attempt::canDrop() const {
    return !isOver() && !ownBomb && bombIndexAt(board, cell()) < 0;
}

bool act(Attempt& attempt, Action action) {
    Playtest& playtest = attempt;
    if (action == Action::Bomb) {
        if (!attempt.canDrop())
            return false;
        attempt.ownBomb = attempt.cell();
        playtest = dropBomb(std::move(playtest));
        return true;
    }
    const int before = playtest.tick;
    playtest = advance(std::move(playtest), directionOf(action));
    if (attempt.ownBomb && !playtest.blasts.empty() && bombIndexAt(playtest.board, *attempt.ownBomb) < 0)
        attempt.ownBomb.reset();
    return playtest.tick > before;
}

std::optional<std::pair<Position, int>> deathAlong(const Scenario& level, const std::vector<Position>& route,
                                                   const std::vector<int>& drops) {
    if (route.empty())
        return std::nullopt;
    Attempt attempt{startPlaytest(level)};
    // Past the last placed bomb, a free route is safe.
    for (int step = 0; step + 1 < std::ssize(route) && !attempt.isOver() &&
                       !(drops.empty() && attempt.board.bombs.isEmpty());) {
        if (act(attempt, actionFor(route[step + 1] - route[step])))
            ++step;
        else if (!std::ranges::binary_search(drops, step) || !act(attempt, Action::Bomb))
            act(attempt, Action::Wait);
        if (attempt.board.bombs.isEmpty() && !attempt.isOver() &&
            attempt.board.grid.at(route[step + 1]) != Tile::Empty && !std::ranges::binary_search(drops, step))
            break;
    }
    return attempt.status == Playtest::Status::Dead ? std::optional(std::pair(attempt.cell(), attempt.tick))
                                                    : std::nullopt;
}

} // namespace playbench::maze::detail
