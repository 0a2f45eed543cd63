#include "core/maze/routes.h"

#include "core/maze/flat_board.h"

#include <algorithm>

namespace playbench::maze {
namespace {

using detail::FlatBoard;

/// A reached cell's byte is this plus the direction in which it was entered.
constexpr quint8 reached = 4;
constexpr int levelsBetweenCancelChecks = 1024;

Route traceBack(const FlatBoard& board, int from, int to) {
    const auto steps = board.steps();
    Route route{board.positionOf(to)};
    for (int index = to; index != from;) {
        const int direction = board.cells()[index] - reached;
        index -= steps[direction];
        route.push_back(route.back() - directions[direction]);
    }
    std::ranges::reverse(route);
    return route;
}

/// A brick that was reached after `steps` steps, waiting for the search with one more bomb.
struct Breach {
    int index;
    int steps;
};

/// One breadth-first search for each number of bricks crossed. The bricks that one search meets are met in
/// order of distance, so they can seed the next without a heap.
template <bool crossesBricks>
Route search(const Grid& grid, Position start, Position exit, const Cancelled& cancelled) {
    if (grid.at(start) != Tile::Empty || grid.at(exit) != Tile::Empty)
        return {};
    const FlatBoard board(grid);
    quint8* const cells = board.cells();
    const auto steps = board.steps();
    const int from = board.indexOf(start);
    const int to = board.indexOf(exit);
    cells[from] = reached;

    std::vector<Breach> seeds{{from, 0}};
    std::vector<Breach> breaches;
    std::vector<int> level;
    std::vector<int> nextLevel;
    for (int levels = 0; !seeds.empty(); seeds.swap(breaches), breaches.clear()) {
        auto seed = seeds.begin();
        for (int distance = 0; !level.empty() || seed != seeds.end(); ++distance) {
            if (cells[to] >= reached)
                return traceBack(board, from, to);
            if (++levels % levelsBetweenCancelChecks == 0 && isCancelled(cancelled))
                return {};
            if (level.empty())
                distance = seed->steps;
            for (; seed != seeds.end() && seed->steps == distance; ++seed)
                level.push_back(seed->index);
            for (const int index : level) {
                for (int direction = 0; direction < 4; ++direction) {
                    const int next = index + steps[direction];
                    if (cells[next] == FlatBoard::empty)
                        nextLevel.push_back(next);
                    else if (crossesBricks && cells[next] == FlatBoard::brick)
                        breaches.push_back({next, distance + 1});
                    else
                        continue;
                    cells[next] = reached + direction;
                }
            }
            level.swap(nextLevel);
            nextLevel.clear();
        }
    }
    return {};
}

} // namespace

Route freeRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled) {
    return search<false>(grid, start, exit, cancelled);
}

Route bombRoute(const Grid& grid, Position start, Position exit, const Cancelled& cancelled) {
    return search<true>(grid, start, exit, cancelled);
}

std::vector<int> bombDrops(const Grid& grid, const Route& route) {
    std::vector<int> drops;
    for (int step = 0; step + 1 < std::ssize(route); ++step)
        if (grid.at(route[step + 1]) == Tile::Brick)
            drops.push_back(step);
    return drops;
}

} // namespace playbench::maze
