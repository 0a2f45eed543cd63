#include "core/lawn/search/puzzle_course.h"
#include "core/maze/model/generators.h"
#include "core/maze/search/plan.h"
#include "core/maze/search/puzzle_course.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/levels.h"

namespace playbench::test {
namespace {

using namespace maze;

/// The slowest first plan of many arenas, half bricks, each with ten bombs set for the first 30 ticks, and
/// then the search that follows it. The routes, which ignore time, are the peer.
void planArena(benchmark::State& state) {
    const Scenario base{.grid = Grid(static_cast<int>(state.range(0)), static_cast<int>(state.range(1))),
                        .range = static_cast<int>(state.range(3))};
    const auto levels = static_cast<int>(state.range(2));
    while (state.KeepRunning()) {
        double slowest = 0;
        for (int seed = 1; seed <= levels; ++seed) {
            Random random(seed);
            Scenario level = generateArena(base, 50, seed);
            scatterBombs(level, random, 10, 30);
            maze::Prospect prospect;
            const double first =
                secondsFor([&] { prospect = maze::prospectOf(level, {}, {effortForAFrame}); });
            slowest = std::max(slowest, first);
            state.counters["first_ms"] += first * 1e3 / levels;
            state.counters["routes_ms"] +=
                secondsFor([&] { benchmark::DoNotOptimize(solve(level)); }) * 1e3 / levels;
            const double whole = secondsFor([&] { prospect = maze::prospectOf(level); });
            const bool isSettled = prospect.isShortest || !prospect.isWinnable.value_or(true);
            state.counters["whole_ms"] += whole * 1e3 / levels;
            state.counters["unwinnable"] += prospect.isWinnable.value_or(true) ? 0 : 1;
            state.counters["proved"] += isSettled ? 1 : 0;
            state.counters["proved_in_1s"] += isSettled && whole < 1 ? 1 : 0;
        }
        state.SetIterationTime(slowest);
    }
}
BENCHMARK(planArena)
    ->ArgNames({"rows", "columns", "levels", "range"})
    ->Args({13, 15, 200, 1})
    ->Args({13, 15, 200, 2})
    ->Args({1024, 1024, 3, 1})
    ->Iterations(1)
    ->UseManualTime();

/// The slowest of 50 seeds, at a difficulty, for the maze or the lawn.
void makeNewPuzzle(benchmark::State& state) {
    const auto difficulty = static_cast<Difficulty>(state.range(1));
    while (state.KeepRunning()) {
        double slowest = 0;
        for (quint32 seed = 1; seed <= 50; ++seed)
            slowest = std::max(slowest, secondsFor([&] {
                                   if (state.range(0) == 0)
                                       benchmark::DoNotOptimize(maze::newPuzzle(difficulty, seed));
                                   else
                                       benchmark::DoNotOptimize(lawn::newPuzzle(difficulty, seed));
                               }));
        state.SetIterationTime(slowest);
    }
}
BENCHMARK(makeNewPuzzle)
    ->ArgNames({"lawn", "difficulty"})
    ->ArgsProduct({{0, 1}, {0, 1, 2}})
    ->Iterations(1)
    ->UseManualTime();

} // namespace
} // namespace playbench::test
