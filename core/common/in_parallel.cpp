#include "core/common/in_parallel.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>

namespace playbench {

void inParallel(int count, int threads, const std::function<void(int index)>& work) {
    // Indices are handed out one at a time, since one piece may take a thousand times as long as the next.
    // QtConcurrent::map would hand them out in growing blocks, and leave a core idle at the end.
    std::atomic<int> next = 0;
    const auto takePieces = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    // Not the global pool, through which Qt paints.
    QThreadPool pool;
    const int helperCount = std::min(count, threads > 0 ? threads : pool.maxThreadCount()) - 1;
    pool.setMaxThreadCount(std::max(1, helperCount));
    QList<QFuture<void>> helpers;
    for (int helper = 0; helper < helperCount; ++helper)
        helpers << QtConcurrent::run(&pool, takePieces);
    takePieces();
    try {
        for (QFuture<void>& helper : helpers)
            helper.waitForFinished();
    } catch (const QUnhandledException& wrapper) {
        std::rethrow_exception(wrapper.exception());
    }
}

} // namespace playbench
