#include "core/classroom/check/file_tree.h"

#include "core/files/zip.h"

#include <QDir>

namespace playbench::classroom {
namespace {

bool isClutter(const QString& name) {
    static const QStringList generated{"__MACOSX", "__pycache__", "dist-newstyle", "node_modules",
                                       "venv",     "Thumbs.db",   "desktop.ini"};
    // This also keeps ".." in a zip from leading out of it.
    return name.startsWith('.') || generated.contains(name);
}

struct TreeReader {
    Inputs files;
    qint64 bytesLeft = maxFileBytes;

    [[nodiscard]] bool isFull() const { return std::ssize(files) > maxClassFiles || bytesLeft < 0; }

    void addFolder(const QString& path, const QString& prefix) {
        const size_t before = files.size();
        const auto wanted = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
        for (const QFileInfo& entry : QDir(path).entryInfoList(wanted, QDir::Name)) {
            if (isClutter(entry.fileName()) || isFull())
                continue;
            if (entry.isDir())
                addFolder(entry.filePath(), prefix + entry.fileName() + '/');
            else
                addFile({prefix + entry.fileName(), {}, entry.absoluteFilePath()}, 0);
        }
        if (files.size() == before && !prefix.isEmpty())
            files.push_back({prefix});
    }

    /// A zip that cannot be unpacked stays a file, so that its student is still seen.
    void addFile(const Input& file, int depth) {
        constexpr int deepestZip = 3;
        if (isZipName(file.name) && depth < deepestZip)
            if (const Result<Input> zip = withBytes(file, maxFileBytes);
                zip && addZip(*zip, file.name.chopped(4) + '/', depth + 1).empty())
                return;
        files.push_back(file);
    }

    Problems addZip(const Input& zip, const QString& prefix, int depth) {
        const Result<Archive> archive = Archive::open(zip);
        if (!archive)
            return archive.problems();
        const size_t before = files.size();
        for (const QString& stored : archive->paths()) {
            const QString path = QString(stored).replace('\\', '/').normalized(QString::NormalizationForm_C);
            QStringList parts = path.split('/', Qt::SkipEmptyParts);
            parts.removeAll(".");
            if (parts.isEmpty() || std::ranges::any_of(parts, isClutter) || isFull())
                continue;
            if (path.endsWith('/')) {
                files.push_back({prefix + parts.join('/') + '/'});
                continue;
            }
            const Result<QByteArray> bytes = archive->read(stored);
            if (!bytes)
                return bytes.problems();
            bytesLeft -= bytes->size();
            addFile({prefix + parts.join('/'), *bytes}, depth);
        }
        if (files.size() == before && !prefix.isEmpty())
            files.push_back({prefix});
        return {};
    }
};

} // namespace

Result<Inputs> fileTreeAt(const QString& path) {
    TreeReader reader;
    if (QFileInfo(path).isDir()) {
        reader.addFolder(path, {});
    } else {
        const Result<Input> zip = readFile(path);
        if (const Problems damage = zip ? reader.addZip(*zip, {}, 1) : zip.problems(); !damage.empty())
            return damage;
    }
    if (reader.bytesLeft < 0)
        return fileTooLarge(path);
    if (reader.isFull())
        return overLimit(Message::verbatim(path), Message::tr("files"), maxClassFiles);
    return reader.files;
}

Result<Input> withBytes(const Input& file, qint64 mostBytes) {
    if ((file.path.isEmpty() ? file.bytes.size() : QFileInfo(file.path).size()) > mostBytes)
        return overLimit(Message::verbatim(file.name), Message::tr("bytes"), mostBytes);
    if (file.path.isEmpty())
        return file;
    Result<Input> read = readFile(file.path);
    if (read)
        read->name = file.name;
    return read;
}

bool isZipName(const QString& name) {
    return name.endsWith(".zip", Qt::CaseInsensitive);
}

} // namespace playbench::classroom
