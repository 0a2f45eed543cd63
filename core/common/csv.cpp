#include "core/common/csv.h"

#include "core/common/cancelled.h"

#include <QBuffer>
#include <QLocale>

namespace playbench {
namespace {

bool needsGuard(QStringView text) {
    return !text.isEmpty() && QStringView(u"=+-@\t\r'").contains(text.front());
}

QByteArray csvLine(const Row& row, const CsvDialect& dialect) {
    QString line;
    for (const Cell& cell : row) {
        if (&cell != &row.front())
            line += dialect.separator;
        QString text = fixedText(cell);
        const bool isNumber = cell.isNumber();
        if (isNumber && dialect.decimalMark != '.')
            text.replace('.', dialect.decimalMark);
        line += csvField(std::move(text), isNumber, dialect.separator);
    }
    // A lone empty cell would otherwise be a blank line, which readers skip.
    return (line.isEmpty() ? "\"\"" : line.toUtf8()) + "\r\n";
}

} // namespace

CsvDialect CsvDialect::excel(const QLocale& locale) {
    return locale.decimalPoint() == "," ? CsvDialect{u';', u',', true} : CsvDialect{u',', u'.', true};
}

QString csvField(QString text, bool isNumber, QChar separator) {
    if (!isNumber && needsGuard(text))
        text.prepend('\'');
    const auto needsQuotes = [separator](QChar c) {
        return c == separator || c == '"' || c == '\n' || c == '\r';
    };
    if (std::any_of(text.cbegin(), text.cend(), needsQuotes))
        return '"' + text.replace('"', "\"\"") + '"';
    return text;
}

bool writeCsv(const Table& table, QIODevice& device, const CsvDialect& dialect, const Cancelled& cancelled) {
    constexpr qsizetype chunkBytes = 65'536;
    QByteArray pending = dialect.byteOrderMark ? "\xEF\xBB\xBF" : "";
    if (table.hasHeader) {
        Row names;
        for (const Column& column : table.columns)
            names.emplace_back(column.name);
        pending += csvLine(names, dialect);
    }
    for (qint64 index = 0; index < table.rowCount; ++index) {
        pending += csvLine(table.row(index), dialect);
        if (pending.size() >= chunkBytes) {
            if (isCancelled(cancelled) || device.write(pending) != pending.size())
                return false;
            pending.resize(0);
            reportProgress(cancelled, index, table.rowCount);
        }
    }
    return !isCancelled(cancelled) && device.write(pending) == pending.size();
}

QByteArray toCsv(const Table& table, const CsvDialect& dialect) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCsv(table, buffer, dialect);
    return buffer.data();
}

QString withoutFormulaGuard(const QString& text) {
    // Any other leading apostrophe is part of the text, as in "'t Hart".
    return text.startsWith('\'') && needsGuard(QStringView(text).mid(1)) ? text.mid(1) : text;
}

} // namespace playbench
