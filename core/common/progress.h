#pragma once

#include "core/common/table.h"

/// Lets slow work say how far it is, through the Cancelled that it already takes.
namespace playbench::detail {

/// A Cancelled whose maker also wants to hear of progress.
struct Watch {
    Cancelled cancelled;
    std::function<void(double share)> onProgress; ///< Called on the working thread.

    bool operator()() const { return isCancelled(cancelled); }
};

/// Does nothing unless `cancelled` holds a Watch.
void reportProgress(const Cancelled& cancelled, qint64 done, qint64 total);
/// For one of `count` equal parts of the work, counted from 0. Reports that the earlier ones are done.
Cancelled partOf(const Cancelled& cancelled, qint64 part, qint64 count);

} // namespace playbench::detail
