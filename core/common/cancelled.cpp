#include "core/common/cancelled.h"

namespace playbench {

void reportProgress(const Cancelled& cancelled, qint64 done, qint64 total) {
    if (cancelled.onProgress && total > 0)
        cancelled.onProgress(static_cast<double>(done) / static_cast<double>(total));
}

Cancelled partOf(const Cancelled& cancelled, qint64 part, qint64 count) {
    if (!cancelled.onProgress)
        return cancelled;
    reportProgress(cancelled, part, count);
    return {cancelled.poll, [report = cancelled.onProgress, part, count](double share) {
                report((static_cast<double>(part) + share) / static_cast<double>(count));
            }};
}

} // namespace playbench
