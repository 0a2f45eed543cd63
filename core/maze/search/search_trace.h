#pragma once

#include "core/common/table.h"
#include "core/maze/model/scenario.h"

namespace playbench::maze {

enum class Algorithm { Depth, Breadth, AStar };
inline constexpr std::array allAlgorithms{Algorithm::Depth, Algorithm::Breadth, Algorithm::AStar};
const Tokens& algorithmTokens();

/// A textbook search for the free route, step by step. It is for watching: freeRoute is the fast one.
struct SearchTrace {
    static constexpr int never = std::numeric_limits<int>::max();

    struct Expansion {
        int cell = 0; ///< Row × columns + column, as in the lists below.
        int distance = 0;
    };

    Algorithm algorithm = Algorithm::Breadth;
    int columns = 0;
    std::vector<Expansion> expansions; ///< The last is the exit, if it was found.
    bool findsExit = false;
    /// The steps from which each cell is on the frontier, and from which it is done with. Depth-first's
    /// frontier is the path that it is on, and a cell is done with when it backtracks from it.
    std::vector<int> opened;
    std::vector<int> closed;
    std::vector<quint8> cameBy; ///< An index into `directions`.
    Position exit;

    [[nodiscard]] Position positionOf(int cell) const { return {cell / columns, cell % columns}; }
    /// `cameBy` as it stood at a step: A* may find a shorter way to a cell on its frontier.
    [[nodiscard]] int cameByAt(int cell, int step) const;
    /// The frontier at a step. A stack or a queue is numbered from the cell that it takes next, and A*'s
    /// cells have their steps so far and their estimate, as "3+4".
    [[nodiscard]] std::vector<std::pair<Position, QString>> frontierAt(int step) const;
    /// Back to the start, from the cell of a step.
    [[nodiscard]] std::vector<Position> pathFrom(qsizetype step) const;
};

/// On the board as the placed bombs leave it. Neighbours are tried up, right, down, left. Empty without both
/// markers.
SearchTrace traceSearch(const Scenario& level, Algorithm algorithm, const Cancelled& cancelled = {});

} // namespace playbench::maze
