#pragma once

#include "core/common/result.h"

namespace playbench::detail {

/// The error for writing to `output` when that is one of `inputs`, by whatever path or link.
std::optional<Problem> overwritesInput(const QString& output, const QStringList& inputs);

} // namespace playbench::detail
