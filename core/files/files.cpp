#include "core/files/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <csignal>

namespace playbench {
namespace {

Problem readFailure(const QString& path, const Cell& cause) {
    return error("read-failed", Message::verbatim(path), Message::tr("Cannot be read: %1.").with(cause));
}

Problem writeFailure(const QString& path, const Cell& cause) {
    return error("write-failed", Message::verbatim(path),
                 Message::tr("Cannot be written: %1. Nothing was changed.").with(cause));
}

} // namespace

Problem fileTooLarge(const QString& name) {
    return error("limit", Message::verbatim(name),
                 Message::tr("The file is too large: the limit is %1 MB.").with(maxFileBytes >> 20));
}

Problem readingCancelled() {
    return error("cancelled", {}, Message::tr("Reading was cancelled."));
}

Result<Input> readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return readFailure(path, Message::tr("it is a folder"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return readFailure(path, file.errorString());
    if (file.size() > maxFileBytes)
        return fileTooLarge(path);

    // A pipe has no size, so the limit is also checked on the way.
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray chunk; !(chunk = file.read(1 << 20)).isEmpty();) {
        bytes += chunk;
        if (bytes.size() > maxFileBytes)
            return fileTooLarge(path);
    }
    if (file.error() != QFileDevice::NoError)
        return readFailure(path, file.errorString());
    return Input{QFileInfo(path).fileName(), bytes, QFileInfo(path).absoluteFilePath()};
}

std::optional<Problem> writeFile(const QString& path, const WriteGuard& guard,
                                 const std::function<bool(QIODevice&)>& write) {
    if (std::optional<Problem> refusal = refusalToWrite(path, guard))
        return refusal;
    const QFileInfo target(path);
    if (target.isDir())
        return writeFailure(path, Message::tr("it is a folder"));
    if (!target.dir().exists())
        return writeFailure(path, Message::tr("its folder does not exist"));

    // A pipe or a device must be written to, not replaced.
    const bool isDevice = target.exists() && !target.isFile();
    QFile device(path);
    QSaveFile replacement(path);
    QFileDevice& file = isDevice ? static_cast<QFileDevice&>(device) : replacement;
    errno = 0;
    // Flushing is explicit because QSaveFile::commit can miss a failure in its last buffer.
    if (file.open(QIODevice::WriteOnly) && write(file) && file.flush() && (isDevice || replacement.commit()))
        return std::nullopt;
    // Qt 6.4 loses the reason for a write that stops part of the way.
    if (errno == ENOSPC || errno == EFBIG || errno == EIO)
        return writeFailure(path, qt_error_string(errno));
    if (file.error() == QFileDevice::NoError)
        return writeFailure(path, Message::tr("it was cancelled"));
    return writeFailure(path, file.errorString());
}

std::optional<Problem> writeFile(const QString& path, const WriteGuard& guard, const QByteArray& bytes) {
    return writeFile(path, guard,
                     [&bytes](QIODevice& device) { return device.write(bytes) == bytes.size(); });
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace playbench
