#pragma once

#include "core/common/cancelled.h"
#include "core/common/result.h"
#include "core/files/write_guard.h"

#include <functional>

class QIODevice;

namespace playbench {

inline constexpr qint64 maxFileBytes = 256LL * 1024 * 1024;

/// Named bytes from a file, a paste or a download.
struct Input {
    QString name;
    QByteArray bytes;
    QString path;          ///< Absolute. Empty for what did not come from a file.
    bool isPasted = false; ///< Its name is then only for messages, and names nothing in the scenario.
};

using Inputs = std::vector<Input>;

Result<Input> readFile(const QString& path);
Problem fileTooLarge(const QString& name);
/// What a reader returns when it stops because it was cancelled.
Problem readingCancelled();

/// Replaces `path` whole or not at all, if the guard allows. `write` returns false to give up. Returns why it
/// failed, if it did.
[[nodiscard]] std::optional<Problem> writeFile(const QString& path, const WriteGuard& guard,
                                               const std::function<bool(QIODevice&)>& write);
[[nodiscard]] std::optional<Problem> writeFile(const QString& path, const WriteGuard& guard,
                                               const QByteArray& bytes);

/// Makes a write past the system's file size limit fail with a message, instead of killing the process.
void surviveFileSizeLimit();

} // namespace playbench
