#pragma once

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace playbench::test {

template <class Work>
double secondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// Times `work`, whose result is kept from being optimised away.
template <class Work>
void measure(benchmark::State& state, Work work) {
    while (state.KeepRunning())
        benchmark::DoNotOptimize(work());
}

} // namespace playbench::test
