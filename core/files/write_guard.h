#pragma once

#include "core/common/result.h"

namespace playbench {

/// What a write must leave alone. Every write takes one; `{}` protects all scenario files, and nothing else.
struct WriteGuard {
    QStringList inputs;             ///< Files that were read. These are never replaced.
    QStringList openScenarios;      ///< Nor are these.
    bool replacesScenarios = false; ///< Any other scenario file may be replaced: the user has said so.
};

/// Why the guard refuses a write to `path`, by whatever name or link that reaches the file. None if it does
/// not.
std::optional<Problem> refusalToWrite(const QString& path, const WriteGuard& guard);

bool isSameFile(const QString& left, const QString& right);

} // namespace playbench
