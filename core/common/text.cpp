#include "core/common/text.h"

#include <QStringDecoder>

namespace playbench {
namespace {

/// Without a byte order mark, UTF-16 shows as a zero in every other byte of mostly Latin text.
std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked)
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 512);
    qsizetype leadingZeros = 0;
    qsizetype trailingZeros = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        leadingZeros += bytes[2 * pair] == 0 && bytes[2 * pair + 1] != 0;
        trailingZeros += bytes[2 * pair] != 0 && bytes[2 * pair + 1] == 0;
    }
    if (std::max(leadingZeros, trailingZeros) * 2 <= pairs)
        return std::nullopt;
    return trailingZeros > leadingZeros ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Latin-1 but for 0x80 to 0x9F. Qt 6.4 has no converter for it.
QString fromWindows1252(QByteArrayView bytes) {
    constexpr QStringView high = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text)
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = high[character.unicode() - 0x80];
    return text;
}

/// Text copied from a chat or a README may come in a Markdown fence. The lines keep their numbers.
QString withoutFence(QString text) {
    if (!text.startsWith("```"))
        return text;
    text.remove(0, text.indexOf('\n'));
    if (const qsizetype last = text.lastIndexOf("\n```"); last >= 0)
        text.remove(last + 1, 3);
    return text;
}

} // namespace

Result<TextFile> decodeText(const Input& input) {
    const Message where = Message::verbatim(input.name);
    if (input.bytes.size() > maxFileBytes)
        return fileTooLarge(input.name);
    if (input.bytes.startsWith("PK\x03\x04") || input.bytes.startsWith("\xD0\xCF\x11\xE0"))
        return error("workbook", where,
                     Message::tr("This is a workbook (.xlsx) or an archive. Copy its cells and paste them "
                                 "here, or save it as CSV."));

    const auto wide = wideEncoding(input.bytes);
    // Only a stateless decoder reports a bad last byte.
    QStringDecoder decoder(wide.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(input.bytes);
    if (wide && (decoder.hasError() || input.bytes.size() % 2 != 0))
        return error("encoding", where, Message::tr("The file is UTF-16, but is damaged or cut short."));
    if (decoder.hasError())
        text = fromWindows1252(
            QByteArrayView(input.bytes).sliced(input.bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0));

    // Files joined end to end have marks in the middle too.
    text.remove(QChar::ByteOrderMark);
    if (text.endsWith(u'\x1A')) // The end-of-file mark of DOS programs.
        text.chop(1);
    if (text.contains(QChar::Null))
        return error("not-text", where, Message::tr("This is not a text file."));
    if (QStringView(text).trimmed().isEmpty())
        return error("empty", where, Message::tr("There is nothing in it."));
    if (text.contains('\r'))
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    return TextFile{input.name, withoutFence(text)};
}

} // namespace playbench
