#include "core/classroom/check/check.h"
#include "core/scenario/kinds.h"
#include "core/scenario/load.h"
#include "tests/benchmarks/measure.h"

#include <QProcess>

namespace playbench::test {
namespace {

/// The peer only has GHC load each program, one after another, as a teacher marking by hand would.
void checkThirtyPrograms(benchmark::State& state) {
    const classroom::ExerciseSheet& sheet = *findExerciseSheet("combat");
    const QStringList styles{"plain.hs", "typed.hs", "own main.hs"};
    classroom::CheckRequest request{{{&sheet, loadExample(sheet.example)->value}}};
    for (int program = 0; program < 30; ++program)
        request.paths << "tests/fixtures/programs/combat/right/" + styles[program % 3];
    while (state.KeepRunning())
        if (const auto reports = classroom::check(request);
            !reports || !std::ranges::all_of(*reports, &classroom::Report::passes))
            return state.SkipWithError("They did not all pass. This needs ghc and bubblewrap.");
    state.counters["ghc_loading_s"] = secondsFor([&request] {
        for (const QString& path : std::as_const(request.paths))
            QProcess::execute("ghc", {"-v0", "-w", path, "-e", "return ()"});
    });
}
BENCHMARK(checkThirtyPrograms)->Iterations(1)->UseRealTime();

} // namespace
} // namespace playbench::test
