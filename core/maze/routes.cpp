#include "core/maze/routes.h"

#include "core/maze/flat_board.h"

#include <algorithm>
#include <span>

namespace playbench::maze {
namespace {

using detail::FlatBoard;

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

/// The bricks that one search met, which seed the search with one more bomb.
struct Breaches {
    struct Group {
        int distance;
        size_t end;
    };
    Level bricks;
    std::vector<Group> groups;
};

} // namespace

/// Breadth-first from both ends, always widening the narrower front.
Route freeRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled) {
    if (grid.at(start) != Tile::Empty || grid.at(exit) != Tile::Empty)
        return {};
    if (start == exit)
        return {start};
    const FlatBoard board(grid);
    std::array<Front, 2> fronts{
        {{{{board.indexOf(start)}, 1}, fromStart}, {{{board.indexOf(exit)}, 1}, fromExit}}};
    for (const Front& front : fronts)
        board.cells()[front.level.cells[0]] = front.mark;

    Level next;
    for (int levels = 1; levels % levelsBetweenCancelChecks != 0 || !isCancelled(cancelled); ++levels) {
        const bool isExitsTurn = fronts[1].level.count < fronts[0].level.count;
        Front& mine = fronts[isExitsTurn];
        const Front& theirs = fronts[!isExitsTurn];
        if ((spread(mine.level, board.cells(), board.steps()[2], FlatBoard::empty, mine.mark, next) &
             theirs.mark) != 0)
            return join(board, mine, theirs);
        if (next.count == 0)
            break;
        mine.level.take(next);
        ++mine.distance;
    }
    return {};
}

/// One breadth-first search for each number of bricks crossed. The bricks that one search meets are met in
/// order of distance, so they can seed the next without a heap.
Route bombRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled) {
    if (grid.at(start) != Tile::Empty || grid.at(exit) != Tile::Empty)
        return {};
    const FlatBoard board(grid);
    quint8* const cells = board.cells();
    const int stride = board.steps()[2];
    const int to = board.indexOf(exit);
    cells[board.indexOf(start)] = fromStart;

    Breaches seeds{{{board.indexOf(start)}, 1}, {{0, 1}}};
    Breaches met;
    Level level;
    Level next;
    for (int levels = 0; !seeds.groups.empty();
         std::swap(seeds, met), met.groups.clear(), met.bricks.count = 0) {
        auto group = seeds.groups.begin();
        size_t seeded = 0;
        for (int distance = 0; level.count > 0 || group != seeds.groups.end(); ++distance, level.take(next)) {
            distance = level.count == 0 ? group->distance : distance;
            if (cells[to] >= fromStart) {
                Route route(distance + 1);
                traceBack(board, to, distance, route.rbegin());
                return route;
            }
            if (++levels % levelsBetweenCancelChecks == 0 && isCancelled(cancelled))
                return {};
            if (group != seeds.groups.end() && group->distance == distance) {
                std::copy_n(&seeds.bricks.cells[seeded], group->end - seeded,
                            level.withRoomFor(group->end - seeded));
                level.count += group->end - seeded;
                seeded = group++->end;
            }
            const size_t known = met.bricks.count;
            spread(level, cells, stride, FlatBoard::empty, fromStart, next);
            spread(level, cells, stride, FlatBoard::brick, fromStart, met.bricks);
            if (met.bricks.count > known)
                met.groups.push_back({distance + 1, met.bricks.count});
        }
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
