#include "core/maze/search/search_trace.h"

#include "core/maze/rules/blasts.h"

#include <queue>

namespace playbench::maze {
namespace {

class Tracer {
public:
    Tracer(const Scenario& level, Algorithm algorithm, const Cancelled& cancelled)
        : grid_(afterBombs(level).grid), exit_(*level.exit), cancelled_(cancelled),
          start_(indexOf(*level.start)) {
        const size_t cells = static_cast<size_t>(grid_.rows()) * grid_.columns();
        trace = {algorithm,
                 grid_.columns(),
                 {},
                 false,
                 std::vector(cells, SearchTrace::never),
                 std::vector(cells, SearchTrace::never),
                 std::vector<quint8>(cells),
                 exit_};
        trace.opened[start_] = 0;
    }

    void depthFirst() {
        std::vector<int> path{start_};
        for (bool goesOn = expand(start_, 0); goesOn && !path.empty();) {
            const Position cell = trace.positionOf(path.back());
            const auto way = std::ranges::find_if(directions, [&](Position direction) {
                return grid_.at(cell + direction) == Tile::Empty &&
                       trace.opened[indexOf(cell + direction)] == SearchTrace::never;
            });
            if (way == directions.end()) {
                trace.closed[path.back()] = step() + 1;
                path.pop_back();
                continue;
            }
            path.push_back(indexOf(cell + *way));
            goesOn = expand(path.back(), static_cast<int>(path.size()) - 1);
            trace.opened[path.back()] = step();
            trace.cameBy[path.back()] = static_cast<quint8>(way - directions.begin());
        }
    }

    /// Breadth-first is A* with no estimate. Of equals, the one nearer the exit goes first, and then the
    /// older.
    void bestFirst(bool estimates) {
        std::vector<int> distances(trace.opened.size(), SearchTrace::never);
        std::priority_queue<std::array<int, 4>, std::vector<std::array<int, 4>>, std::greater<>> queue;
        distances[start_] = 0;
        queue.push({0, 0, 0, start_});
        for (int age = 0; !queue.empty();) {
            const int index = queue.top()[3];
            queue.pop();
            if (trace.closed[index] != SearchTrace::never)
                continue;
            trace.closed[index] = step() + 1;
            if (!expand(index, distances[index]))
                return;
            for (size_t way = 0; way < directions.size(); ++way) {
                const Position cell = trace.positionOf(index) + directions[way];
                if (grid_.at(cell) != Tile::Empty || distances[indexOf(cell)] <= distances[index] + 1)
                    continue;
                const int next = indexOf(cell);
                const int left =
                    estimates ? std::abs(cell.row - exit_.row) + std::abs(cell.column - exit_.column) : 0;
                distances[next] = distances[index] + 1;
                trace.opened[next] = std::min(trace.opened[next], step());
                trace.cameBy[next] = static_cast<quint8>(way);
                queue.push({distances[next] + left, left, ++age, next});
            }
        }
    }

    SearchTrace trace;

private:
    [[nodiscard]] int indexOf(Position cell) const { return (cell.row * grid_.columns()) + cell.column; }
    [[nodiscard]] int step() const { return static_cast<int>(trace.expansions.size()) - 1; }

    /// False when the search is over.
    bool expand(int cell, int distance) {
        trace.expansions.push_back({cell, distance});
        trace.findsExit = cell == indexOf(exit_);
        return !trace.findsExit && (step() % 65'536 != 0 || !isCancelled(cancelled_));
    }

    Grid grid_;
    Position exit_;
    const Cancelled& cancelled_;
    int start_;
};

} // namespace

const Tokens& algorithmTokens() {
    static const Tokens tokens{{"depth", Message::tr("Depth-first")},
                               {"breadth", Message::tr("Breadth-first")},
                               {"astar", Message::tr("A*")}};
    return tokens;
}

int SearchTrace::cameByAt(int cell, int step) const {
    const Position parent = positionOf(cell) - directions[cameBy[cell]];
    if (algorithm != Algorithm::AStar || cell == expansions.front().cell ||
        closed[(parent.row * columns) + parent.column] <= step)
        return cameBy[cell];
    const Position opener = positionOf(expansions[opened[cell]].cell);
    return static_cast<int>(std::ranges::find(directions, positionOf(cell) - opener) - directions.begin());
}

std::vector<Position> SearchTrace::pathFrom(qsizetype step) const {
    std::vector<Position> path{positionOf(expansions[step].cell)};
    for (int left = expansions[step].distance; left > 0; --left)
        path.push_back(path.back() - directions[cameBy[(path.back().row * columns) + path.back().column]]);
    return path;
}

std::vector<std::pair<Position, QString>> SearchTrace::frontierAt(int step) const {
    std::vector<int> cells;
    for (int cell = 0; cell < std::ssize(opened); ++cell)
        if (opened[cell] <= step && closed[cell] > step)
            cells.push_back(cell);
    std::ranges::sort(cells, {}, [this](int cell) {
        return std::pair(algorithm == Algorithm::Depth ? -opened[cell] : opened[cell], cameBy[cell]);
    });
    std::vector<std::pair<Position, QString>> frontier;
    for (const int cell : cells) {
        const Position here = positionOf(cell);
        QString label = QString::number(frontier.size() + 1);
        if (algorithm == Algorithm::AStar) {
            const Position parent = here - directions[cameByAt(cell, step)];
            label = QString("%1+%2")
                        .arg(expansions[closed[(parent.row * columns) + parent.column]].distance + 1)
                        .arg(std::abs(here.row - exit.row) + std::abs(here.column - exit.column));
        }
        frontier.emplace_back(here, label);
    }
    return frontier;
}

SearchTrace traceSearch(const Scenario& level, Algorithm algorithm, const Cancelled& cancelled) {
    if (!level.start || !level.exit)
        return {};
    Tracer tracer(level, algorithm, cancelled);
    if (algorithm == Algorithm::Depth)
        tracer.depthFirst();
    else
        tracer.bestFirst(algorithm == Algorithm::AStar);
    return std::move(tracer.trace);
}

} // namespace playbench::maze
