#include "core/maze/search/routes.h"

#include "core/maze/rules/flat_board.h"

#include <algorithm>
#include <span>

namespace playbench::maze {
namespace {

/// A reached cell's byte is one of these plus the direction in which it was entered.
constexpr quint8 fromStart = 4;
constexpr quint8 fromExit = 8;
constexpr int levelsBetweenCancelChecks = 1024;

/// The cells at one distance.
struct Level {
    std::vector<int> cells;
    size_t count = 0;

    [[nodiscard]] std::span<const int> held() const { return {cells.data(), count}; }
    int* withRoomFor(size_t more) {
        if (count + more >= cells.size())
            cells.resize(2 * (count + more + 1));
        return cells.data() + count;
    }
    /// Takes over the other's cells, and leaves it empty.
    void take(Level& other) {
        cells.swap(other.cells);
        count = std::exchange(other.count, 0);
    }
};

/// Marks the neighbours of `level` that hold `wanted`, appends them to `found`, and returns all the bits that
/// it saw. Whether a neighbour is open is a coin toss on most boards, so nothing here branches on it: each is
/// written, and kept by moving the end.
inline int spread(const Level& level, quint8* cells, int stride, quint8 wanted, quint8 mark, Level& found) {
    int* end = found.withRoomFor(4 * level.count);
    int seen = 0;
    for (const int index : level.held()) {
        // All four are read before any is written, so that no read waits for a write.
        const std::array<int, 4> next{index - stride, index + 1, index + stride, index - 1};
        const std::array<int, 4> before{cells[next[0]], cells[next[1]], cells[next[2]], cells[next[3]]};
        const auto visit = [&](int direction) {
            const int isNew = before[direction] == wanted;
            *end = next[direction];
            end += isNew;
            cells[next[direction]] =
                static_cast<quint8>(before[direction] + (-isNew & (mark + direction - wanted)));
            seen |= before[direction];
        };
        visit(0);
        visit(1);
        visit(2);
        visit(3);
    }
    found.count = end - found.cells.data();
    return seen;
}

/// Writes the cell at `index` and the `distance` before it, back to where its search began.
template <class Iterator>
void traceBack(const FlatBoard& board, int index, int distance, Iterator out) {
    const auto steps = board.steps();
    Position cell = board.positionOf(index);
    for (*out = cell; distance > 0; --distance) {
        const int direction = board.cells()[index] % 4;
        index -= steps[direction];
        cell = cell - directions[direction];
        *++out = cell;
    }
}

/// One end of a search from both.
struct Front {
    Level level;
    quint8 mark;
    int distance = 0;
};

/// Begins a search at `cell`, which gets `mark`.
Level firstLevel(const FlatBoard& board, Position cell, quint8 mark) {
    const int index = board.indexOf(cell);
    board.cells()[index] = mark;
    return {.cells = {index}, .count = 1};
}

/// The whole route, once a cell of `mine` is known to touch one of `theirs`.
Route join(const FlatBoard& board, const Front& mine, const Front& theirs) {
    Route route(mine.distance + theirs.distance + 2);
    for (const int index : mine.level.held()) {
        for (const int step : board.steps()) {
            if ((board.cells()[index + step] & theirs.mark) == 0)
                continue;
            traceBack(board, index, mine.distance, route.rend() - mine.distance - 1);
            traceBack(board, index + step, theirs.distance, route.begin() + mine.distance + 1);
            if (mine.mark == fromExit)
                std::ranges::reverse(route);
            return route;
        }
    }
    return {};
}

/// Cells from which a search sets out, each at a distance of its own. They are added and taken nearest first,
/// so no heap is needed.
class Seeds {
public:
    /// Where to append cells. `endGroup` then gives those that are new their distance.
    Level& cells() { return cells_; }
    void endGroup(int distance) {
        if (cells_.count > (groups_.empty() ? 0 : groups_.back().end))
            groups_.push_back({distance, cells_.count});
    }

    [[nodiscard]] bool isEmpty() const { return nextGroup_ == groups_.size(); }
    [[nodiscard]] int nearestDistance() const { return groups_[nextGroup_].distance; }

    /// Moves the seeds at `distance`, if there are any, into `level`.
    void release(int distance, Level& level) {
        if (isEmpty() || nearestDistance() != distance)
            return;
        const size_t first = nextGroup_ == 0 ? 0 : groups_[nextGroup_ - 1].end;
        const size_t count = groups_[nextGroup_++].end - first;
        std::copy_n(&cells_.cells[first], count, level.withRoomFor(count));
        level.count += count;
    }

    /// Keeps the memory, for the next search.
    void clear() {
        cells_.count = 0;
        groups_.clear();
        nextGroup_ = 0;
    }

private:
    struct Group {
        int distance;
        size_t end;
    };

    Level cells_;
    std::vector<Group> groups_;
    size_t nextGroup_ = 0;
};

/// Asks only now and then, since a level may be a single cell.
class CancelCheck {
public:
    explicit CancelCheck(const Cancelled& cancelled) : cancelled_(cancelled) {}

    bool afterLevel() { return ++levels_ % levelsBetweenCancelChecks == 0 && isCancelled(cancelled_); }

private:
    const Cancelled& cancelled_;
    int levels_ = 0;
};

} // namespace

/// Breadth-first from both ends, always widening the narrower front.
Route freeRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled) {
    if (grid.at(start) != Tile::Empty || grid.at(exit) != Tile::Empty)
        return {};
    if (start == exit)
        return {start};
    const FlatBoard board(grid);
    Front outward{firstLevel(board, start, fromStart), fromStart};
    Front inward{firstLevel(board, exit, fromExit), fromExit};

    Level next;
    for (CancelCheck check(cancelled); !check.afterLevel();) {
        const bool isExitsTurn = inward.level.count < outward.level.count;
        Front& mine = isExitsTurn ? inward : outward;
        const Front& theirs = isExitsTurn ? outward : inward;
        const int marksSeen =
            spread(mine.level, board.cells(), board.stride(), FlatBoard::empty, mine.mark, next);
        if ((marksSeen & theirs.mark) != 0)
            return join(board, mine, theirs);
        if (next.count == 0)
            break;
        mine.level.take(next);
        ++mine.distance;
    }
    return {};
}

/// One breadth-first search over empty cells for each number of bricks crossed. The bricks that one search
/// meets seed the next.
Route bombRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled) {
    if (grid.at(start) != Tile::Empty || grid.at(exit) != Tile::Empty)
        return {};
    const FlatBoard board(grid);
    quint8* const cells = board.cells();
    const int stride = board.stride();
    const int goal = board.indexOf(exit);

    Seeds seeds;
    seeds.cells() = firstLevel(board, start, fromStart);
    seeds.endGroup(0);
    Seeds bricksMet;
    Level level;
    Level next;
    CancelCheck check(cancelled);
    while (!seeds.isEmpty()) {
        int distance = 0;
        while (level.count > 0 || !seeds.isEmpty()) {
            if (level.count == 0)
                distance = seeds.nearestDistance();
            if (const bool isReached = cells[goal] >= fromStart; isReached) {
                Route route(distance + 1);
                traceBack(board, goal, distance, route.rbegin());
                return route;
            }
            if (check.afterLevel())
                return {};
            seeds.release(distance, level);
            spread(level, cells, stride, FlatBoard::empty, fromStart, next);
            spread(level, cells, stride, FlatBoard::brick, fromStart, bricksMet.cells());
            level.take(next);
            bricksMet.endGroup(++distance);
        }
        std::swap(seeds, bricksMet);
        bricksMet.clear();
    }
    return {};
}

std::vector<int> bombDrops(const Grid& grid, const Route& route) {
    std::vector<int> drops;
    for (int step = 0; step + 1 < std::ssize(route); ++step)
        if (grid.at(route[step + 1]) == Tile::Brick)
            drops.push_back(step);
    return drops;
}

} // namespace playbench::maze
