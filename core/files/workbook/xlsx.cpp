#include "core/files/workbook/workbook.h"
#include "core/files/workbook/xml_events.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <charconv>
#include <cmath>

namespace playbench {
namespace {

const QString bookPath = "xl/workbook.xml";

struct CellPlace {
    qint64 row = 0;
    qint64 column = 0;
};

/// "AB12".
CellPlace placeOf(std::string_view reference) {
    qint64 column = 0;
    size_t at = 0;
    for (; at < std::min<size_t>(reference.size(), 4) && reference[at] >= 'A' && reference[at] <= 'Z'; ++at)
        column = (column * 26) + reference[at] - 'A' + 1;
    int row = 0;
    std::from_chars(reference.data() + at, reference.data() + reference.size(), row);
    return {qint64{row} - 1, column - 1};
}

/// Gathers the runs of a shared or inline string, without their phonetic guides.
class StringRuns {
public:
    void opened(std::string_view name) { isInGuide_ = isInGuide_ || name == "rPh"; }

    void closed(std::string_view name, std::string_view text) {
        if (name == "t" && !isInGuide_)
            utf8_ += text;
        else if (name == "rPh")
            isInGuide_ = false;
    }

    QString take() {
        QString text = QString::fromStdString(utf8_);
        utf8_.clear();
        return text.replace(QLatin1String("_x000D_"), QLatin1String(" "));
    }

private:
    std::string utf8_;
    bool isInGuide_ = false;
};

/// What is known of the cell under way.
struct StoredCell {
    std::string type;
    int style = 0;
    QString value;
    bool hasFormula = false;
};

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
        readPart("xl/_rels/workbook.xml.rels", {[&](const XmlElement& element) {
                     const QString target = element.text("Target");
                     targets[element.text("Id")] =
                         target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
                 }});
        if (archive_.paths().contains("xl/sharedStrings.xml", Qt::CaseInsensitive))
            readStrings();
        if (archive_.paths().contains("xl/styles.xml", Qt::CaseInsensitive))
            readStyles();
        readPart(bookPath, {[&](const XmlElement& element) {
                     if (element.attribute("date1904") == "1" || element.attribute("date1904") == "true")
                         dayZero_ = QDate(1904, 1, 1);
                     if (element.name == "sheet" && targets.contains(element.text("id"))) {
                         book_.beginSheet(element.text("name"),
                                          element.attribute("state").ends_with("idden"));
                         readSheet(targets.value(element.text("id")));
                     }
                 }});
        return problems_.empty() ? book_.finish() : problems_;
    }

private:
    void readPart(const QString& path, XmlEvents events) {
        // Each part is read once, however many sheets name it.
        if (!problems_.empty() || book_.hasFailed() || std::exchange(isRead_[path], true))
            return;
        // The names of a workbook's parts ignore case, and some programs write SharedStrings.xml.
        const auto isIt = [&path](const QString& each) {
            return each.compare(path, Qt::CaseInsensitive) == 0;
        };
        const auto found = std::ranges::find_if(archive_.paths(), isIt);
        const Result<QByteArray> bytes = archive_.read(found == archive_.paths().end() ? path : *found);
        append(problems_, bytes.problems());
        if (!bytes)
            return;
        events.shouldStop = [this] { return book_.hasFailed(); };
        if (const QString damage = readXmlEvents(*bytes, events); !damage.isEmpty())
            book_.reportDamage(path, damage);
    }

    void readStrings() {
        StringRuns runs;
        readPart("xl/sharedStrings.xml", {[&](const XmlElement& element) { runs.opened(element.name); },
                                          [&](std::string_view name, std::string_view text) {
                                              runs.closed(name, text);
                                              if (name == "si")
                                                  strings_ << runs.take();
                                          }});
    }

    void readStyles() {
        QHash<int, QString> codes;
        bool isInCellStyles = false;
        readPart("xl/styles.xml", {[&](const XmlElement& element) {
                     const int format = element.integer("numFmtId");
                     if (element.name == "numFmt")
                         codes[format] = element.text("formatCode").left(200);
                     else if (element.name == "xf" && isInCellStyles)
                         looks_ << lookOf(format, codes.value(format));
                     else if (element.name.ends_with("Xfs"))
                         isInCellStyles = element.name == "cellXfs";
                 }});
    }

    void readSheet(const QString& path) {
        // A row or a cell that does not give its place follows the one before.
        CellPlace place{-1, -1};
        StoredCell cell;
        StringRuns runs;
        const auto opened = [&](const XmlElement& element) {
            runs.opened(element.name);
            if (element.name == "c") {
                const std::string_view reference = element.attribute("r");
                place = reference.empty() ? CellPlace{place.row, place.column + 1} : placeOf(reference);
                cell = {std::string(element.attribute("t")), element.integer("s")};
            } else if (element.name == "row") {
                const int number = element.integer("r");
                place = {number > 0 ? number - 1 : place.row + 1, -1};
            } else if (element.name == "mergeCell") {
                merge(element.attribute("ref"));
            }
        };
        const auto closed = [&](std::string_view name, std::string_view text) {
            runs.closed(name, text);
            if (name == "v")
                cell.value = QString::fromUtf8(text.data(), std::ssize(text));
            else if (name == "is")
                cell.value = runs.take();
            else if (name == "f")
                cell.hasFormula = true;
            else if (name == "c")
                store(cell, place);
        };
        readPart(path, {opened, closed});
    }

    /// "A1:B3".
    void merge(std::string_view range) {
        const CellPlace first = placeOf(range);
        const CellPlace last = placeOf(range.substr(range.find(':') + 1));
        book_.merge(first.row, first.column, last.row - first.row + 1, last.column - first.column + 1);
    }

    void store(const StoredCell& cell, CellPlace place) {
        if (!cell.value.isEmpty())
            book_.set(place.row, place.column,
                      textOf(cell.value, cell.type, looks_.value(cell.style, Look::Number)));
        else if (cell.hasFormula && cell.type != "str")
            book_.noteUncomputed(place.row, place.column);
    }

    [[nodiscard]] QString textOf(const QString& value, std::string_view type, Look look) const {
        if (type == "s")
            return strings_.value(value.toInt());
        if (type == "b")
            return value == u"1" ? "true" : "false";
        if (!type.empty() && type != "n")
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
