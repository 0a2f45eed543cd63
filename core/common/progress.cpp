#include "core/common/progress.h"

namespace playbench::detail {

void reportProgress(const Cancelled& cancelled, qint64 done, qint64 total) {
    if (const auto* watch = cancelled.target<Watch>(); watch && total > 0)
        watch->onProgress(static_cast<double>(done) / static_cast<double>(total));
}

Cancelled partOf(const Cancelled& cancelled, qint64 part, qint64 count) {
    const auto* whole = cancelled.target<Watch>();
    if (!whole)
        return cancelled;
    reportProgress(cancelled, part, count);
    return Watch{whole->cancelled, [report = whole->onProgress, part, count](double share) {
                     report((static_cast<double>(part) + share) / static_cast<double>(count));
                 }};
}

} // namespace playbench::detail
