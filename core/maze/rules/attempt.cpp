#include "core/maze/rules/attempt.h"

#include "core/maze/model/edits.h"

namespace playbench::maze {

namespace {

/// Sets off the bombs that are due at this tick, and sees what has become of him.
void resolveTick(Attempt& attempt) {
    Scenario& board = attempt.board;
    attempt.blasts.clear();
    if (std::ranges::any_of(std::as_const(board.bombs),
                            [&](const Bomb& bomb) { return bomb.delay <= attempt.tick; }))
        attempt.blasts = setOffBombs(board, attempt.tick);
    if (attempt.ownBomb && !attempt.blasts.empty() && bombIndexAt(board, *attempt.ownBomb) < 0)
        attempt.ownBomb.reset();
    if (std::ranges::any_of(attempt.blasts, [&](const Blast& blast) { return blast.covers(attempt.cell()); }))
        attempt.status = Attempt::Status::Dead;
    else if (board.start == board.exit)
        attempt.status = Attempt::Status::Won;
    else if (attempt.tick == board.ticksAllowed)
        attempt.status = Attempt::Status::Late;
}

} // namespace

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
    return !isOver() && !ownBomb && board.bombsAllowed != 0 && bombIndexAt(board, cell()) < 0;
}

Attempt startAttempt(const Scenario& level) {
    Q_ASSERT(level.start);
    Attempt attempt{level};
    resolveTick(attempt);
    return attempt;
}

bool act(Attempt& attempt, Action action) {
    Scenario& board = attempt.board;
    if (action == Action::Bomb) {
        if (!attempt.canDrop())
            return false;
        attempt.ownBomb = attempt.cell();
        if (board.bombsAllowed)
            --*board.bombsAllowed;
        board.bombs << Bomb{attempt.cell(), attempt.tick + board.fuse};
        return true;
    }
    const Position next = attempt.cell() + directionOf(action);
    if (attempt.isOver() || board.grid.at(next) != Tile::Empty)
        return false;
    board.start = next;
    ++attempt.tick;
    resolveTick(attempt);
    return true;
}

std::optional<std::pair<Position, int>> deathAlong(const Scenario& level, const std::vector<Position>& route,
                                                   const std::vector<int>& drops) {
    if (route.empty())
        return std::nullopt;
    Attempt attempt = startAttempt(level);
    attempt.board.bombsAllowed = attempt.board.ticksAllowed = std::nullopt;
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
    return attempt.status == Attempt::Status::Dead ? std::optional(std::pair(attempt.cell(), attempt.tick))
                                                   : std::nullopt;
}

} // namespace playbench::maze
