#include "core/files/zip.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

namespace playbench {
namespace {

constexpr int mostEntries = 10'000;

Problem damaged(const QString& name, const QString& cause) {
    return error("bad-archive", Message::verbatim(name),
                 Message::tr("This workbook or zip file cannot be unpacked: %1.").with(cause));
}

} // namespace

Result<Archive> Archive::open(const Input& input) {
    Archive archive;
    archive.input_ = input;
    zip_error_t failure;
    zip_error_init(&failure);
    zip_source_t* source =
        zip_source_buffer_create(archive.input_.bytes.constData(), input.bytes.size(), 0, &failure);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, &failure) : nullptr;
    const QString cause = zip_error_strerror(&failure);
    zip_error_fini(&failure);
    if (!opened) {
        zip_source_free(source);
        return damaged(input.name, cause);
    }
    archive.zip_.reset(opened, zip_discard);

    const zip_int64_t entries = zip_get_num_entries(opened, 0);
    if (entries > mostEntries)
        return overLimit(Message::verbatim(input.name), Message::tr("files in an archive"), mostEntries);
    zip_uint64_t room = maxFileBytes;
    for (zip_int64_t index = 0; index < entries; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(opened, index, 0, &entry) != 0)
            return damaged(input.name, zip_strerror(opened));
        if (entry.size > room)
            return error(
                "limit", Message::verbatim(input.name),
                Message::tr("It is too large once unpacked: the limit is %1 MB.").with(maxFileBytes >> 20));
        room -= entry.size;
        archive.paths_ << QString::fromUtf8(entry.name);
    }
    return archive;
}

Result<QByteArray> Archive::read(const QString& path) const {
    const qsizetype index = paths_.indexOf(path);
    zip_stat_t entry;
    if (index < 0 || zip_stat_index(zip_.get(), index, 0, &entry) != 0)
        return error("bad-archive", Message::verbatim(name()),
                     Message::tr("The workbook is damaged: it lacks %1.").with(excerpt(path)));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), index, 0),
                                                                 zip_fclose);
    if (!file)
        return damaged(name(), zip_strerror(zip_.get()));
    // Asking for a byte more reaches the checksum, and shows a file that is larger than it said.
    const auto size = static_cast<qsizetype>(entry.size);
    QByteArray bytes(size + 1, Qt::Uninitialized);
    const zip_int64_t count = zip_fread(file.get(), bytes.data(), size + 1);
    char beyond = 0;
    if (count < 0 || zip_fread(file.get(), &beyond, 1) < 0)
        return damaged(name(), zip_file_strerror(file.get()));
    if (count != size)
        return error("bad-archive", Message::verbatim(name()),
                     Message::tr("%1 is not the size that the archive says.").with(excerpt(path)));
    bytes.chop(1);
    return bytes;
}

std::optional<QByteArray> inflateExactly(const QByteArray& packed, qsizetype size) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    if (inflateInit2(&stream, eitherHeader) != Z_OK)
        return std::nullopt;
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

} // namespace playbench
