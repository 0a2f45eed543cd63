#include "core/files/workbook.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <cmath>

namespace playbench {
namespace {

const QString bookPath = "xl/workbook.xml";

struct CellPlace {
    qint64 row = 0;
    qint64 column = 0;
};

/// "AB12".
CellPlace placeOf(QStringView reference) {
    qint64 column = 0;
    qsizetype at = 0;
    for (; at < std::min<qsizetype>(reference.size(), 4) && reference[at] >= 'A' && reference[at] <= 'Z';
         ++at)
        column = column * 26 + reference[at].unicode() - 'A' + 1;
    return {qint64{reference.mid(at).toInt()} - 1, column - 1};
}

/// The runs of a shared or inline string, without their phonetic guides.
QString readString(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement())
            --depth;
        else if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else if (xml.isStartElement())
            ++depth;
    }
    return text.replace(QLatin1String("_x000D_"), QLatin1String(" "));
}

/// Dates and times are stored as days, and only their style tells them from numbers.
enum class Look { Number, Date, DateAndTime, Time, Gap };

/// `format` is one of the built-in ones, or has a `code` such as "[h]:mm:ss.000" or "\\+ss.000".
Look lookOf(int format, QString code) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)");
    static const QRegularExpression plus(R"(\A["\\]?\+)");
    static const QRegularExpression clock("[hs:]|\\[m");
    const bool isSigned = code.contains(plus);
    code = code.toLower().remove(literals);
    const bool hasDate =
        (format >= 14 && format <= 17) || format == 22 || code.contains('y') || code.contains('d');
    const bool hasTime =
        (format >= 18 && format <= 22) || (format >= 45 && format <= 47) || code.contains(clock);
    if (hasDate)
        return hasTime ? Look::DateAndTime : Look::Date;
    if (hasTime)
        return isSigned ? Look::Gap : Look::Time;
    return Look::Number;
}

class XlsxReader {
public:
    XlsxReader(const Archive& archive, const Cancelled& cancelled)
        : archive_(archive), book_(archive.name(), cancelled) {}

    Result<Workbook> read() {
        QHash<QString, QString> targets;
        forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = xml.attributes().value("Target").toString();
            targets[xml.attributes().value("Id").toString()] =
                target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
        });
        if (archive_.paths().contains("xl/sharedStrings.xml"))
            forEachElement("xl/sharedStrings.xml", [this](QXmlStreamReader& xml) {
                if (xml.name() == u"si")
                    strings_ << readString(xml);
            });
        if (archive_.paths().contains("xl/styles.xml"))
            readStyles();
        forEachElement(bookPath, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (attributes.value("date1904") == u"1" || attributes.value("date1904") == u"true")
                dayZero_ = QDate(1904, 1, 1);
            const auto id = std::ranges::find(attributes, QStringView(u"id"), &QXmlStreamAttribute::name);
            if (xml.name() == u"sheet" && id != attributes.end() &&
                targets.contains(id->value().toString())) {
                book_.beginSheet(attributes.value("name").toString(),
                                 attributes.value("state").endsWith(u"idden"));
                readSheet(targets.value(id->value().toString()));
            }
        });
        return problems_.empty() ? book_.finish() : problems_;
    }

private:
    template <class Visit>
    void forEachElement(const QString& path, Visit visit) {
        // Each part is read once, however many sheets name it.
        if (!problems_.empty() || book_.hasFailed() || std::exchange(isRead_[path], true))
            return;
        Result<QByteArray> bytes = archive_.read(path);
        append(problems_, bytes.problems());
        if (!bytes)
            return;
        // Given a device, the reader decodes a little at a time, and not all into one huge string.
        QBuffer buffer(&*bytes);
        buffer.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&buffer);
        // Only local names are used, and this saves a tenth of the time.
        xml.setNamespaceProcessing(false);
        while (!xml.atEnd() && !book_.hasFailed())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                visit(xml);
        book_.check(xml, path);
    }

    void readStyles() {
        QHash<int, QString> codes;
        bool isInCellStyles = false;
        forEachElement("xl/styles.xml", [&](QXmlStreamReader& xml) {
            const int format = xml.attributes().value("numFmtId").toInt();
            if (xml.name() == u"numFmt")
                codes[format] = xml.attributes().value("formatCode").left(200).toString();
            else if (xml.name() == u"xf" && isInCellStyles)
                looks_ << lookOf(format, codes.value(format));
            else if (xml.name().endsWith(u"Xfs"))
                isInCellStyles = xml.name() == u"cellXfs";
        });
    }

    void readSheet(const QString& path) {
        // A row or a cell that does not give its place follows the one before.
        CellPlace place{-1, -1};
        forEachElement(path, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"c") {
                readCell(xml, place);
            } else if (xml.name() == u"row") {
                const int number = xml.attributes().value("r").toInt();
                place = {number > 0 ? number - 1 : place.row + 1, -1};
            } else if (xml.name() == u"mergeCell") {
                const QString range = xml.attributes().value("ref").toString();
                const CellPlace first = placeOf(range.section(':', 0, 0));
                const CellPlace last = placeOf(range.section(':', 1));
                book_.merge(first.row, first.column, last.row - first.row + 1,
                            last.column - first.column + 1);
            }
        });
    }

    void readCell(QXmlStreamReader& xml, CellPlace& place) {
        QString type;
        int style = 0;
        ++place.column;
        // Attributes that outlived this loop would make the reader copy its buffers.
        for (const QXmlStreamAttributes attributes = xml.attributes();
             const QXmlStreamAttribute& attribute : attributes) {
            if (attribute.name() == u"r")
                place = placeOf(attribute.value());
            else if (attribute.name() == u"t")
                type = attribute.value().toString();
            else if (attribute.name() == u"s")
                style = attribute.value().toInt();
        }
        QString value;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula |= xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = readString(xml);
            else
                xml.skipCurrentElement();
        }
        if (hasFormula && value.isEmpty() && type != u"str")
            book_.noteUncomputed(place.row, place.column);
        if (!value.isEmpty())
            book_.set(place.row, place.column, textOf(value, type, looks_.value(style, Look::Number)));
    }

    [[nodiscard]] QString textOf(const QString& value, QStringView type, Look look) const {
        if (type == u"s")
            return strings_.value(value.toInt());
        if (type == u"b")
            return value == u"1" ? "true" : "false";
        if (!type.isEmpty() && type != u"n")
            return value;
        constexpr double lastDay = 3e6;
        const double days = look == Look::Number ? 0 : value.toDouble();
        if (std::isnan(days) || days <= 0 || days >= lastDay)
            return plainNumber(value);
        // "d hh:mm:ss" is how some show a long race. No date in use is in a calendar's first month.
        constexpr double longestRace = 31;
        if (look == Look::Date || (look == Look::DateAndTime && days > longestRace))
            return dayZero_.addDays(static_cast<qint64>(days)).toString(Qt::ISODate);
        constexpr double msADay = 86'400'000;
        return durationText(std::llround(days * msADay), look == Look::Gap);
    }

    const Archive& archive_;
    WorkbookBuilder book_;
    QStringList strings_;
    QList<Look> looks_;
    QDate dayZero_{1899, 12, 30};
    QHash<QString, bool> isRead_;
    Problems problems_;
};

} // namespace

bool isXlsx(const Archive& archive) {
    return archive.paths().contains(bookPath);
}

Result<Workbook> readXlsx(const Archive& archive, const Cancelled& cancelled) {
    return XlsxReader(archive, cancelled).read();
}

} // namespace playbench
