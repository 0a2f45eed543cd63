#pragma once

#include "core/common/table.h"

class QIODevice;
class QLocale;

namespace playbench {

/// The default is RFC 4180 in UTF-8.
struct CsvDialect {
    QChar separator = u',';
    QChar decimalMark = u'.';
    bool byteOrderMark = false;

    /// What Excel opens by double-click in `locale`.
    static CsvDialect excel(const QLocale& locale);
};

/// One field: `text` guarded against being run as a formula unless it is a number, and quoted if need be.
QString csvField(QString text, bool isNumber, QChar separator);

/// False when a write failed or the work was cancelled.
bool writeCsv(const Table& table, QIODevice& device, const CsvDialect& dialect = {},
              const Cancelled& cancelled = {});
QByteArray toCsv(const Table& table, const CsvDialect& dialect = {});

/// Undoes the guard that csvField puts before text.
QString withoutFormulaGuard(const QString& text);

} // namespace playbench
