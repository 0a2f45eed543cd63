#pragma once

#include "core/files/sheet_header.h"

#include <functional>

namespace playbench {

/// The data rows under a header.
struct Sheet {
    QString file;
    SheetHeader header;
    SheetRows rows;

    /// Empty when the sheet has no such column.
    [[nodiscard]] QString cell(const SheetRow& row, const QString& field) const;
    /// The file, line and column, for a message.
    [[nodiscard]] Message where(const SheetRow& row, const QString& field) const;
};

/// Whether a row holds a value that only data would, so that it is no note however it looks.
using DataTest = std::function<bool(const Sheet&, const SheetRow&)>;

/// Reads a sheet as people save it. A title above the header and notes below the data are skipped and
/// reported. `rowName` says what the rows are, for the message when there are more than `mostRows`.
Result<Sheet> readSheet(const TextFile& file, const SheetFields& fields, const ColumnChoices& choices,
                        qsizetype mostRows, const Message& rowName, const DataTest& isData = {},
                        const Cancelled& cancelled = {});

/// The note that a line was taken for a title or a remark.
Problem skippedLine(const QString& file, int line, const QString& text);

/// An error that asks which column holds `field`.
Problem missingColumn(const Sheet& sheet, const QString& field);
/// The same as a note, for a field that can be done without. Nothing if it has a column, or none is spare.
std::optional<Problem> offerColumn(const Sheet& sheet, const QString& field);

} // namespace playbench
