#include "core/common/random.h"
#include "core/maze/model/generators.h"
#include "tests/benchmarks/measure.h"
#include "ui/maze/stage/board_editor.h"
#include "ui/maze/stage/board_panes.h"

#include <malloc.h>

namespace playbench::test {
namespace {

using namespace maze;

/// The slowest of the zooms from farthest to nearest, with the distances showing.
void boardRepaint(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    const Scenario base{Grid(side, side)};
    const Scenario level = state.range(1) == 0 ? generateArena(base, 30, 1) : generateMaze(base, 1);
    BoardView view;
    view.resize(1920, 1080);
    view.setScene(sceneOf(level, makeOverlay(level, View::Distances)));
    QImage image(view.size(), QImage::Format_RGB32);
    view.render(&image);
    while (state.KeepRunning()) {
        view.zoomBy(1e-6);
        double slowest = 0;
        for (int step = 0; step < 38; ++step, view.zoomBy(1.25)) {
            std::array<double, 5> frames{};
            for (double& seconds : frames)
                seconds = secondsFor([&] { view.render(&image); });
            state.counters["first_frame_ms"] =
                std::max<double>(state.counters["first_frame_ms"], frames[0] * 1e3);
            std::ranges::sort(frames);
            slowest = std::max(slowest, frames[2]);
        }
        state.SetIterationTime(slowest);
    }
}
BENCHMARK(boardRepaint)
    ->ArgNames({"side", "maze"})
    ->ArgsProduct({{64, 4096}, {0, 1}})
    ->Iterations(1)
    ->UseManualTime();

/// The slowest of 100 places on the slider, with all three searches worked into pictures and painted.
void searchScrub(benchmark::State& state) {
    const Scenario base{Grid(512, 512)};
    const Scenario level = state.range(0) == 0 ? generateArena(base, 0, 1) : generateMaze(base, 1);
    const Scene scene = sceneOf(level, makeOverlay(level, View::Searches));
    const auto length = std::ssize(scene.overlay->searches[1].expansions);
    BoardPanes panes;
    panes.resize(1400, 900);
    QImage image(panes.size(), QImage::Format_RGB32);
    panes.showSearches(scene, 0);
    panes.render(&image);
    while (state.KeepRunning()) {
        double slowest = 0;
        for (int percent = 1; percent <= 100; ++percent) {
            std::array<double, 3> frames{};
            for (double& seconds : frames)
                seconds = secondsFor([&] {
                    panes.showSearches(scene, length * percent / 100);
                    panes.render(&image);
                });
            std::ranges::sort(frames);
            slowest = std::max(slowest, frames[1]);
        }
        state.SetIterationTime(slowest);
    }
}
BENCHMARK(searchScrub)->ArgName("maze")->Arg(0)->Arg(1)->Iterations(1)->UseManualTime();

void undoHistoryOfAThousandStrokes(benchmark::State& state) {
    Document<Scenario> document(*findKind("maze"));
    document.commit(generateArena({Grid(1024, 1024)}, 30, 1), {});
    BoardEditor editor(document);
    Random random(1);
    const size_t before = mallinfo2().uordblks;
    while (state.KeepRunning()) {
        const Position cell{random.below(1024), random.below(1024)};
        editor.press(cell, false);
        for (int step = 1; step <= 10; ++step)
            editor.move(cell + Position{step, step});
        editor.release();
    }
    state.counters["MB"] = static_cast<double>(mallinfo2().uordblks - before) / 1e6;
}
BENCHMARK(undoHistoryOfAThousandStrokes)->Iterations(1'000);

} // namespace
} // namespace playbench::test
