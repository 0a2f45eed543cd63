#pragma once

#include "core/common/table.h"

#include <any>

class QWidget;

/// Work that the user waits for: it runs off the window's thread, behind a progress dialog if it takes a
/// while. After Cancel it may still be running, so it must own what it uses.
namespace playbench {

/// Fails with the cause if `work` throws, and with no problems at all if the user cancels.
Result<std::any> runWithProgress(QWidget* parent, const QString& label,
                                 const std::function<std::any(const Cancelled&)>& work);

/// The same, for work that returns a Result of its own.
template <class Work>
auto resultWithProgress(QWidget* parent, const QString& label, Work work) {
    using Outcome = std::invoke_result_t<Work, const Cancelled&>;
    Result<std::any> outcome = runWithProgress(
        parent, label, [work](const Cancelled& cancelled) { return std::any(work(cancelled)); });
    return outcome ? std::any_cast<Outcome>(std::move(*outcome)) : Outcome(outcome.problems());
}

} // namespace playbench
