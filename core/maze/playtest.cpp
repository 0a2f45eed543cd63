#include "core/maze/playtest.h"

#include "core/maze/edits.h"

namespace playbench::maze {
namespace {

Playtest withBombsDue(Playtest playtest) {
    Scenario& board = playtest.board;
    playtest.blasts.clear();
    if (std::ranges::any_of(std::as_const(board.bombs),
                            [&](const Bomb& bomb) { return bomb.delay <= playtest.tick; }))
        playtest.blasts = detail::setOffBombs(board, playtest.tick);
    if (std::ranges::any_of(playtest.blasts, [&](const Blast& blast) { return blast.covers(*board.start); }))
        playtest.status = Playtest::Status::Dead;
    else if (board.start == board.exit)
        playtest.status = Playtest::Status::Won;
    return playtest;
}

} // namespace

Playtest startPlaytest(const Scenario& level) {
    Q_ASSERT(level.start);
    return withBombsDue({level});
}

Playtest advance(Playtest playtest, Position direction) {
    Q_ASSERT(playtest.board.start && std::abs(direction.row) + std::abs(direction.column) <= 1);
    const Position next = *playtest.board.start + direction;
    if (playtest.status != Playtest::Status::Playing || playtest.board.grid.at(next) != Tile::Empty)
        return playtest;
    playtest.board.start = next;
    ++playtest.tick;
    return withBombsDue(std::move(playtest));
}

Playtest dropBomb(Playtest playtest) {
    Scenario& board = playtest.board;
    if (playtest.status == Playtest::Status::Playing && bombIndexAt(board, *board.start) < 0)
        board.bombs << Bomb{*board.start, playtest.tick + board.fuse};
    return playtest;
}

} // namespace playbench::maze
