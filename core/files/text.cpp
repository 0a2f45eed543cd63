#include "core/files/text.h"

#include "core/common/names.h"

#include <QStringDecoder>

namespace playbench {
namespace {

Message atFirstBadByte(const QString& name, const QString& text) {
    const qsizetype badByte = std::max<qsizetype>(0, text.indexOf(QChar::ReplacementCharacter));
    return atLine(name, QStringView(text).left(badByte).count('\n') + 1);
}

/// Competizione writes UTF-16 with no byte order mark, which Qt tells by a first character that it is given.
QStringConverter::Encoding unicodeEncodingOf(const QByteArray& bytes) {
    const char first = bytes.size() < 2 ? '\0' : bytes[bytes[0] == 0 ? 1 : 0];
    return QStringConverter::encodingForData(bytes, static_cast<uchar>(first))
        .value_or(QStringConverter::Utf8);
}

Result<QString> decodeBytes(const Input& input, const QString& encoding) {
    // Only a stateless decoder reports a bad last byte.
    constexpr auto flags = QStringConverter::Flag::Stateless;
    QStringDecoder decoder = encoding.isEmpty() ? QStringDecoder(unicodeEncodingOf(input.bytes), flags)
                                                : QStringDecoder(qPrintable(encoding), flags);
    if (!decoder.isValid())
        return error("unknown-encoding", {}, notOneOf(encoding, encodingNames()));
    const QString text = decoder(input.bytes);
    const QString name = decoder.name();
    if (encoding.isEmpty() && name != "UTF-8" && (decoder.hasError() || input.bytes.size() % 2 != 0))
        return error("encoding", Message::verbatim(input.name),
                     Message::tr("The file is UTF-16, but is damaged or cut short."));
    if (!decoder.hasError())
        return text;
    const Message where = atFirstBadByte(input.name, text);
    if (!encoding.isEmpty())
        return {text,
                {warning("encoding", where,
                         Message::tr("A byte here is not %1, and was read as “�”.").with(name))}};
    if (text.contains(QChar::Null))
        return text; // It is no text at all, which the caller says.
    return asking("encoding", where,
                  Message::tr("This text is not Unicode. Which encoding gives the right accents?"),
                  {Question::Topic::Encoding, "encoding", encodingNames(), Message::tr("Encoding")});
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

const QStringList& encodingNames() {
    static const QStringList names{"Windows-1252", "ISO-8859-15", "macintosh", "IBM850",   "Windows-1250",
                                   "Windows-1251", "Shift_JIS",   "UTF-8",     "UTF-16LE", "UTF-16BE"};
    return names;
}

Result<TextFile> decodeText(const Input& input) {
    return decodeAs(input, {});
}

Result<TextFile> decodeIgnoringAccents(const Input& input) {
    const Result<TextFile> unicode = decodeText(input);
    return unicode ? unicode : decodeAs(input, encodingNames().first());
}

Result<TextFile> decodeAs(const Input& input, const QString& encoding) {
    const Message where = Message::verbatim(input.name);
    if (input.bytes.size() > maxFileBytes)
        return fileTooLarge(input.name);
    if (input.bytes.startsWith("PK\x03\x04") || input.bytes.startsWith("\xD0\xCF\x11\xE0"))
        return error("workbook", where,
                     Message::tr("This is an old or a locked workbook, or another program's document. Save "
                                 "it as .xlsx, .ods or CSV, with no password."));
    Result<QString> decoded = decodeBytes(input, encoding);
    if (!decoded)
        return decoded.problems();
    QString text = std::move(*decoded);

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
    return {
        TextFile{
            .name = input.name, .text = withoutFence(text), .isPasted = input.isPasted, .path = input.path},
        decoded.problems()};
}

} // namespace playbench
