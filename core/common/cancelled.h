#pragma once

#include <QtGlobal>

#include <functional>

namespace playbench {

/// How slow work hears that it is no longer wanted, and says how far it is. Work that is cancelled may return
/// anything. The default, `{}`, never cancels.
struct Cancelled {
    std::function<bool()> poll;
    std::function<void(double share)> onProgress; ///< From 0 to 1, on the working thread.
};

inline bool isCancelled(const Cancelled& cancelled) {
    return cancelled.poll && cancelled.poll();
}

void reportProgress(const Cancelled& cancelled, qint64 done, qint64 total);

/// For one of `count` equal parts of the work, counted from 0: half of part 1 of 2 is reported as 75%.
Cancelled partOf(const Cancelled& cancelled, qint64 part, qint64 count);

} // namespace playbench
