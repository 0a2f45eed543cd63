#include "core/files/workbook/workbook.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <cmath>

namespace playbench {
namespace {

const QString contentPath = "content.xml";

qint64 countIn(QStringView attribute) {
    return std::clamp<qint64>(attribute.toLongLong(), 1, std::numeric_limits<int>::max());
}

/// A cell's paragraphs, without its comments and drawings.
QString readParagraphs(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) {
            --depth;
        } else if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement() && depth == 1 && xml.name() != u"p") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
            if (xml.name() != u"span" && xml.name() != u"a" && !text.isEmpty())
                text += ' ';
        }
    }
    return text;
}

/// "PT01H30M30.123S" in milliseconds.
std::optional<qint64> storedDuration(const QString& text) {
    static const QRegularExpression parts(
        R"(\AP(?:(\d{1,6})D)?T?(?:(\d{1,8})H)?(?:(\d{1,8})M)?(?:(\d{1,9}(?:\.\d+)?)S)?\z)");
    const QRegularExpressionMatch match = parts.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int index) { return match.capturedView(index).toDouble(); };
    const double hours = (part(1) * 24) + part(2);
    return std::llround(((hours * 3'600) + (part(3) * 60) + part(4)) * 1'000);
}

/// Where the next cell goes.
struct Cursor {
    qint64 row = 0;
    qint64 rows = 0; ///< How often the row under way repeats.
    qint64 column = 0;
};

void readCell(QXmlStreamReader& xml, Cursor& cursor, WorkbookBuilder& book) {
    qint64 repeats = 1;
    qint64 spannedRows = 1;
    qint64 spannedColumns = 1;
    QString value;
    std::optional<qint64> duration;
    bool hasFormula = false;
    bool hasType = false;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const QStringView name = attribute.name();
        if (name == u"value-type")
            hasType = true;
        else if (name == u"value")
            value = plainNumber(attribute.value());
        else if (name == u"time-value")
            duration = storedDuration(attribute.value().toString());
        else if (name == u"string-value" || name == u"boolean-value" || name == u"date-value")
            value = attribute.value().toString();
        else if (name == u"number-columns-repeated")
            repeats = countIn(attribute.value());
        else if (name == u"number-rows-spanned")
            spannedRows = countIn(attribute.value());
        else if (name == u"number-columns-spanned")
            spannedColumns = countIn(attribute.value());
        else if (name == u"formula")
            hasFormula = true;
    }
    const bool isCovered = xml.name() != u"table-cell";
    const QString shown = readParagraphs(xml);
    if (duration)
        value = durationText(*duration, shown.startsWith('+'));
    if (hasFormula && !hasType && shown.isEmpty() && !isCovered)
        book.noteUncomputed(cursor.row, cursor.column);
    if (!isCovered)
        book.set(cursor.row, cursor.column, value.isEmpty() ? shown : value, cursor.rows, repeats);
    if (spannedRows > 1 || spannedColumns > 1)
        book.merge(cursor.row, cursor.column, spannedRows, spannedColumns);
    cursor.column += repeats;
}

QStringView attributeOf(const QXmlStreamAttributes& attributes, QStringView name) {
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QStringView() : found->value();
}

} // namespace

bool isOds(const Archive& archive) {
    if (!archive.paths().contains(contentPath))
        return false;
    // A text document or a presentation has the same parts.
    const Result<QByteArray> type = archive.read("mimetype");
    return !type || type->contains("spreadsheet");
}

Result<Workbook> readOds(const Archive& archive, const Cancelled& cancelled) {
    const Result<QByteArray> bytes = archive.read(contentPath);
    if (!bytes)
        return bytes.problems();
    WorkbookBuilder book(archive.name(), cancelled);
    QXmlStreamReader xml(*bytes);
    Cursor cursor;
    // A sheet is hidden by its style, and the styles come first.
    QString style;
    QSet<QString> hidingStyles;
    while (!xml.atEnd() && !book.hasFailed()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"table-cell" || xml.name() == u"covered-table-cell") {
            readCell(xml, cursor, book);
        } else if (xml.name() == u"table-row") {
            cursor = {cursor.row + cursor.rows,
                      countIn(attributeOf(xml.attributes(), u"number-rows-repeated"))};
        } else if (xml.name() == u"table") {
            book.beginSheet(attributeOf(xml.attributes(), u"name").toString(),
                            hidingStyles.contains(attributeOf(xml.attributes(), u"style-name").toString()));
            cursor = {};
        } else if (xml.name() == u"style") {
            style = attributeOf(xml.attributes(), u"name").toString();
        } else if (xml.name() == u"table-properties" &&
                   attributeOf(xml.attributes(), u"display") == u"false") {
            hidingStyles << style;
        }
    }
    if (xml.hasError())
        book.reportDamage(contentPath, xml.errorString());
    return book.finish();
}

} // namespace playbench
