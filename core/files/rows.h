#pragma once

#include "core/files/text.h"

/// A file as rows of cells, whatever they mean.
namespace playbench {

/// In one table, or in all the sheets of a workbook. A maze in text is no table, and has its own limit.
inline constexpr qint64 maxCells = 5'000'000;

struct SheetRow {
    int line = 0;
    QStringList cells; ///< Trimmed, unquoted and without the formula guard.
};

using SheetRows = std::vector<SheetRow>;

/// Splits text into rows that are not blank, stopping after `mostRows`. A "sep=" line overrides `separator`.
/// More than maxCells are refused before any is stored.
Result<SheetRows> splitRows(const TextFile& file, QChar separator, qsizetype mostRows,
                            const Cancelled& cancelled = {});

qsizetype filledCells(const SheetRow& row);
/// The start of a file's rows, as far as they can be read.
SheetRows firstRows(const TextFile& file, QChar separator, qsizetype count);
/// Cells that came from something other than text.
TextFile fileOfRows(const QString& name, SheetRows rows);
/// The same file, with these rows in place of its content.
TextFile withRows(const TextFile& file, SheetRows rows);

Problem tooManyCells(const QString& file);

} // namespace playbench
