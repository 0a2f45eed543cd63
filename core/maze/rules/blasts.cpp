#include "core/maze/rules/blasts.h"

#include <QMultiHash>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace playbench::maze {
namespace {

int cellKey(Position cell) {
    return cell.row * maxSide + cell.column;
}

} // namespace

std::vector<Position> Blast::cells() const {
    std::vector<Position> covered{centre};
    for (size_t arm = 0; arm < directions.size(); ++arm)
        for (int distance = 1; distance <= lengths[arm]; ++distance)
            covered.push_back(centre + directions[arm] * distance);
    return covered;
}

std::vector<Position> Blast::bricks() const {
    std::vector<Position> broken;
    for (size_t arm = 0; arm < directions.size(); ++arm)
        if (breaks[arm])
            broken.push_back(centre + directions[arm] * lengths[arm]);
    return broken;
}

bool Blast::covers(Position cell) const {
    const auto [down, right] = cell - centre;
    return (right == 0 && -down <= lengths[0] && down <= lengths[2]) ||
           (down == 0 && right <= lengths[1] && -right <= lengths[3]);
}

Blast blastAt(const Grid& grid, Position centre, int range) {
    Q_ASSERT(grid.contains(centre) && range >= 0 && range <= maxRange);
    Blast blast{0, centre};
    for (size_t arm = 0; arm < directions.size(); ++arm) {
        while (blast.lengths[arm] < range && !blast.breaks[arm]) {
            const Tile tile = grid.at(centre + directions[arm] * (blast.lengths[arm] + 1));
            if (tile == Tile::Concrete)
                break;
            ++blast.lengths[arm];
            blast.breaks[arm] = tile == Tile::Brick;
        }
    }
    return blast;
}

Detonation detonate(const Grid& grid, const QList<Bomb>& bombs, int range, int lastTick) {
    QList<Bomb> byDelay = bombs;
    std::ranges::sort(byDelay, {}, &Bomb::delay);
    QHash<int, QList<int>> waiting; // The ranges of the bombs that each cell still holds.
    for (const Bomb& bomb : bombs)
        waiting[cellKey(bomb.position)] << bomb.range.value_or(range);

    Detonation result{{}, grid};
    std::vector<Blast>& blasts = result.blasts;
    for (auto due = byDelay.cbegin(); due != byDelay.cend() && due->delay <= lastTick;) {
        const int tick = due->delay;
        const auto ignite = [&](Position cell) {
            for (const int reach : waiting.take(cellKey(cell))) {
                blasts.push_back(blastAt(result.after, cell, reach));
                blasts.back().tick = tick;
            }
        };
        const std::ptrdiff_t first = std::ssize(blasts);
        for (; due != byDelay.cend() && due->delay == tick; ++due)
            ignite(due->position);
        for (size_t index = first; index < blasts.size() && !waiting.isEmpty(); ++index)
            std::ranges::for_each(blasts[index].cells(), ignite);

        std::ranges::sort(blasts.begin() + first, blasts.end(), {},
                          [](const Blast& blast) { return std::pair(blast.centre, blast.lengths); });
        for (size_t index = first; index < blasts.size(); ++index) {
            for (const Position brick : blasts[index].bricks()) {
                result.bricksDestroyed += result.after.at(brick) == Tile::Brick;
                result.after.set(brick, Tile::Empty);
            }
        }
    }
    return result;
}

std::vector<Blast> setOffBombs(Scenario& board, int lastTick) {
    if (board.bombs.isEmpty())
        return {};
    Detonation detonation = detonate(board.grid, board.bombs, board.range, lastTick);
    board.grid = detonation.after;
    QSet<int> gone;
    for (const Blast& blast : detonation.blasts)
        gone << cellKey(blast.centre);
    board.bombs.removeIf([&gone](const Bomb& bomb) { return gone.contains(cellKey(bomb.position)); });
    return std::move(detonation.blasts);
}

QList<Bomb> withRealTicks(const Scenario& board) {
    QHash<int, int> ticks;
    for (const Blast& blast :
         detonate(board.grid, board.bombs, board.range, std::numeric_limits<int>::max()).blasts)
        ticks[cellKey(blast.centre)] = blast.tick;
    QList<Bomb> bombs = board.bombs;
    for (Bomb& bomb : bombs)
        bomb.delay = ticks[cellKey(bomb.position)];
    return bombs;
}

Scenario afterBombs(const Scenario& scenario) {
    Scenario after = scenario;
    after.grid = detonate(scenario.grid, scenario.bombs, scenario.range).after;
    after.bombs.clear();
    return after;
}

} // namespace playbench::maze
