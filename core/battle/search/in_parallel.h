#pragma once

#include <QThread>

#include <atomic>
#include <future>
#include <vector>

namespace playbench::battle::detail {

/// Calls `work(index)` for each index below `count`, on up to `threads` threads: 0 for one a core.
template <class Work>
void inParallel(int count, int threads, const Work& work) {
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < count && thread < (threads > 0 ? threads : QThread::idealThreadCount());
         ++thread)
        helpers.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace playbench::battle::detail
