#include "core/common/random.h"
#include "core/maze/model/generators.h"
#include "core/maze/search/routes.h"
#include "tests/benchmarks/measure.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

// The peer is Boost.Graph at its best: its most compact graph, 32-bit ids, and a search that stops at the
// exit.
namespace playbench::test {
namespace {

using namespace maze;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                 boost::no_property, quint32, quint32>;

enum Board { Open, Scattered, Perfect, Arena };
constexpr qint64 brickWeight = 1LL << 32;

Grid boardOf(Board board, int side) {
    const Scenario base{Grid(side, side)};
    if (board == Perfect || board == Arena)
        return (board == Perfect ? generateMaze(base, 1) : generateArena(base, 50, 1)).grid;
    Grid grid = base.grid;
    Random random(1);
    for (int cell = 0; cell < side * side && board == Scattered; ++cell)
        grid.set({cell / side, cell % side}, random.below(100) < 30 ? Tile::Concrete : Tile::Empty);
    return grid;
}

quint32 idOf(const Grid& grid, Position cell) {
    return cell.row * grid.columns() + cell.column;
}

Graph graphOf(const Grid& grid, std::vector<qint64>* weights = nullptr) {
    std::vector<std::pair<quint32, quint32>> edges;
    for (Position cell; cell.row < grid.rows(); ++cell.row) {
        for (cell.column = 0; cell.column < grid.columns(); ++cell.column) {
            for (const Position direction : directions) {
                if (grid.at(cell) == Tile::Concrete || grid.at(cell + direction) == Tile::Concrete)
                    continue;
                edges.emplace_back(idOf(grid, cell), idOf(grid, cell + direction));
                if (weights)
                    weights->push_back(grid.at(cell + direction) == Tile::Brick ? brickWeight + 1 : 1);
            }
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), idOf(grid, {grid.rows(), 0})};
}

struct Arrived {};

template <class Event>
struct StopAt {
    using event_filter = Event;
    quint32 exit;

    void operator()(quint32 vertex, const Graph&) const {
        if (vertex == exit)
            throw Arrived();
    }
};

/// The cells of the route, or 0.
size_t boostRoute(const Graph& graph, const std::vector<qint64>& weights, quint32 start, quint32 exit) {
    std::vector<quint32> parents(num_vertices(graph));
    try {
        if (weights.empty())
            boost::breadth_first_search(graph, start,
                                        boost::visitor(boost::make_bfs_visitor(std::pair(
                                            boost::record_predecessors(parents.data(), boost::on_tree_edge()),
                                            StopAt<boost::on_discover_vertex>{exit}))));
        else
            boost::dijkstra_shortest_paths(
                graph, start,
                boost::predecessor_map(parents.data())
                    .weight_map(
                        boost::make_iterator_property_map(weights.data(), get(boost::edge_index, graph)))
                    .visitor(boost::make_dijkstra_visitor(StopAt<boost::on_examine_vertex>{exit})));
    } catch (const Arrived&) {
        std::vector<quint32> route{exit};
        while (route.back() != start)
            route.push_back(parents[route.back()]);
        return route.size();
    }
    return 0;
}

void routes(benchmark::State& state, Board board) {
    const auto side = static_cast<int>(state.range(0));
    const Grid grid = boardOf(board, side);
    std::vector<qint64> weights;
    Graph graph;
    const double building = secondsFor([&] { graph = graphOf(grid, board == Arena ? &weights : nullptr); });
    Random random(2);
    const auto emptyCell = [&] {
        for (;;)
            if (const Position cell{random.below(side), random.below(side)}; grid.at(cell) == Tile::Empty)
                return cell;
    };
    double ours = 0;
    double theirs = 0;
    while (state.KeepRunning()) {
        const Position start = emptyCell();
        const Position exit = emptyCell();
        size_t ourCells = 0;
        size_t theirCells = 0;
        const double seconds = secondsFor(
            [&] { ourCells = (board == Arena ? bombRoute : freeRoute)(grid, start, exit, {}).size(); });
        theirs +=
            secondsFor([&] { theirCells = boostRoute(graph, weights, idOf(grid, start), idOf(grid, exit)); });
        ours += seconds;
        state.SetIterationTime(seconds);
        if (ourCells != theirCells)
            state.SkipWithError("The routes differ in length.");
    }
    state.counters["x_ready"] = theirs / ours;
    state.counters["x_building"] = (theirs + building * static_cast<double>(state.iterations())) / ours;
}

void onBothSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1024)->Arg(4096)->Iterations(12)->UseManualTime();
}

BENCHMARK_CAPTURE(routes, open, Open)->Apply(onBothSizes);
BENCHMARK_CAPTURE(routes, random, Scattered)->Apply(onBothSizes);
BENCHMARK_CAPTURE(routes, maze, Perfect)->Apply(onBothSizes);
BENCHMARK_CAPTURE(routes, arena, Arena)->Apply(onBothSizes);

} // namespace
} // namespace playbench::test
