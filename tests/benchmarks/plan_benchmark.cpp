#include "core/maze/model/generators.h"
#include "core/maze/search/plan.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/levels.h"

namespace playbench::test {
namespace {

using namespace maze;

/// The slowest of many arenas, half bricks, each with ten bombs set for the first 30 ticks. The routes, which
/// ignore time, are the peer.
void planArena(benchmark::State& state) {
    const Scenario base{Grid(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)))};
    const auto levels = static_cast<int>(state.range(2));
    while (state.KeepRunning()) {
        double slowest = 0;
        for (int seed = 1; seed <= levels; ++seed) {
            Random random(seed);
            Scenario level = generateArena(base, 50, seed);
            scatterBombs(level, random, 10, 30);
            maze::Prospect prospect;
            std::array<double, 3> runs{};
            for (double& seconds : runs)
                seconds = secondsFor([&] { prospect = maze::prospectOf(level); });
            std::ranges::sort(runs);
            slowest = std::max(slowest, runs[1]);
            state.counters["mean_ms"] += runs[1] * 1e3 / levels;
            state.counters["routes_ms"] +=
                secondsFor([&] { benchmark::DoNotOptimize(solve(level)); }) * 1e3 / levels;
            state.counters["undecided"] += prospect.isWinnable ? 0 : 1;
            state.counters["proved_shortest"] += prospect.isShortest ? 1 : 0;
        }
        state.SetIterationTime(slowest);
    }
}
BENCHMARK(planArena)
    ->ArgNames({"rows", "columns", "levels"})
    ->Args({13, 15, 200})
    ->Args({1024, 1024, 3})
    ->Iterations(1)
    ->UseManualTime();

} // namespace
} // namespace playbench::test
