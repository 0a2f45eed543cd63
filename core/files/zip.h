#pragma once

#include "core/files/files.h"

#include <memory>

struct zip;

namespace playbench {

/// A zip file in memory.
class Archive {
public:
    static bool isArchive(const Input& input) {
        return input.bytes.startsWith("PK\x03\x04") || input.bytes.startsWith("PK\x05\x06");
    }
    /// Refuses one that says it unpacks to more than maxFileBytes, before unpacking anything.
    static Result<Archive> open(const Input& input);

    [[nodiscard]] const QString& name() const { return input_.name; }
    /// The paths of its files.
    [[nodiscard]] const QStringList& paths() const { return paths_; }
    /// Never unpacks more than the archive said that the file holds.
    [[nodiscard]] Result<QByteArray> read(const QString& path) const;

private:
    Input input_; ///< libzip reads from these bytes.
    std::shared_ptr<zip> zip_;
    QStringList paths_;
};

/// Unpacks zlib or gzip data that must come to exactly `size` bytes.
std::optional<QByteArray> inflateExactly(const QByteArray& packed, qsizetype size);

} // namespace playbench
