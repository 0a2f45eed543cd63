#include "core/maze/search/ticks_left.h"

namespace playbench::maze {

TicksLeft::TicksLeft(const Scenario& board)
    : exit_((board.exit->row * board.grid.columns()) + board.exit->column),
      behind_(static_cast<size_t>(board.grid.rows()) * board.grid.columns()), tolls_(behind_.size()) {
    const int columns = board.grid.columns();
    const auto positionOf = [columns](int cell) { return Position{cell / columns, cell % columns}; };
    for (int cell = 0; cell < std::ssize(behind_); ++cell)
        for (int way = 0; way < 4; ++way) {
            const Position from = positionOf(cell) - directions[way];
            behind_[cell][way] =
                board.grid.at(from) == Tile::Concrete ? -1 : (from.row * columns) + from.column;
        }
    // Beyond this the tolls are slow to work out, and near 0 anyway.
    constexpr int mostWork = 40;
    if (board.range * board.fuse > mostWork)
        return;
    for (int cell = 0; cell < std::ssize(behind_); ++cell) {
        if (board.grid.at(positionOf(cell)) != Tile::Brick)
            continue;
        const std::vector<int> toBrick = stepsFrom(cell, -1, board.range + board.fuse);
        for (int way = 0; way < 4; ++way)
            tolls_[cell][way] = tollOf(board, cell, way, toBrick);
    }
}

std::vector<int> TicksLeft::stepsFrom(int start, int shut, int most) const {
    std::vector<int> steps(behind_.size(), beyond);
    steps[start] = 0;
    std::vector<int> queue{start};
    for (size_t index = 0; index < queue.size() && steps[queue[index]] < most; ++index)
        for (const int next : behind_[queue[index]])
            if (next >= 0 && next != shut && steps[next] == beyond) {
                steps[next] = steps[queue[index]] + 1;
                queue.push_back(next);
            }
    return steps;
}

TicksLeft::Toll TicksLeft::tollOf(const Scenario& board, int brick, int way,
                                  const std::vector<int>& toBrick) const {
    int usual = highestToll;
    int early = highestToll;
    for (int apart = 1, bomb = behind_[brick][way]; apart <= board.range && bomb >= 0;
         ++apart, bomb = behind_[bomb][way]) {
        std::vector<int> toShelter = stepsFrom(bomb, brick, board.fuse);
        toShelter[bomb] = beyond;
        // A cell in line with the bomb is only safe behind a brick, and going round one takes two steps more.
        for (int arm = 0; arm < 4; ++arm)
            for (int reach = 1, cell = behind_[bomb][arm]; reach <= board.range && cell >= 0 && cell != brick;
                 ++reach, cell = behind_[cell][arm])
                if (reach == 1 || reach + 2 > board.fuse)
                    toShelter[cell] = beyond;
        for (size_t shelter = 0; shelter < toShelter.size(); ++shelter)
            if (toShelter[shelter] != beyond) {
                usual = std::min(usual, board.fuse + toBrick[shelter] - apart);
                early = std::min(early, toShelter[shelter] + toBrick[shelter] - apart);
            }
    }
    return {static_cast<quint8>(usual), static_cast<quint8>(early)};
}

const std::vector<quint16>& TicksLeft::measure(const std::vector<quint8>& bricks, int most) {
    ticks_.assign(behind_.size(), beyond);
    ticks_[exit_] = 0;
    buckets_[0] = {exit_};
    for (int ticks = 0, waiting = 1; waiting > 0; ++ticks) {
        std::vector<int>& bucket = buckets_[ticks % buckets_.size()];
        for (const int cell : bucket) {
            if (ticks_[cell] != ticks || bricks[cell] == Unbreakable)
                continue;
            for (int way = 0; way < 4; ++way) {
                const int from = behind_[cell][way];
                const Toll toll = bricks[cell] == 0 ? Toll() : tolls_[cell][way];
                const int total = ticks + 1 + (((bricks[cell] >> way) & 1) != 0 ? toll.early : toll.usual);
                if (from < 0 || total >= ticks_[from] || total > most)
                    continue;
                ticks_[from] = static_cast<quint16>(total);
                buckets_[total % buckets_.size()].push_back(from);
                ++waiting;
            }
        }
        waiting -= static_cast<int>(bucket.size());
        bucket.clear();
    }
    return ticks_;
}

} // namespace playbench::maze
