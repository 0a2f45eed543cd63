#pragma once

#include "core/files/text.h"

#include <QHash>
#include <QMap>

#include <QSet>
#include <functional>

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

/// A column that an importer understands, and the headers that people give it, best first.
struct SheetField {
    QString name;
    QStringList headers;
    Message label;
    QStringList preferred; ///< Headers that are better still than the field's own name.
    QStringList doubtful;  ///< Folded headers that may mean it, and are asked about.
};

using SheetFields = std::vector<SheetField>;

/// Field name to header, for columns that the user assigned. "#3" is the third column, and an empty header
/// leaves the field with none.
using ColumnChoices = QMap<QString, QString>;

/// Keys of ColumnChoices that are no fields. The first two take any number of headers, one a line.
inline const QString ignoredKey = "ignore";
inline const QString resultsKey = "results"; ///< For a sheet with a column for each race.
inline const QString headerKey = "header";   ///< "none" when the first row is data.

/// Where a sheet's header is, and what its columns mean.
struct SheetHeader {
    QChar separator = u',';
    SheetRow row;
    QHash<QString, int> columns; ///< By field name.
    QSet<int> ignored;           ///< At the user's word.

    [[nodiscard]] bool has(const QString& field) const { return columns.contains(field); }
};

/// Looks near the top for the row and separator that name the most fields.
SheetHeader findHeader(const TextFile& file, const SheetFields& fields, const ColumnChoices& choices = {});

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

/// The column that a header, or "#3", stands for. -1 for none.
int columnOf(const SheetHeader& header, const QString& reference);
/// The start of a file's rows, as far as they can be read.
SheetRows firstRows(const TextFile& file, QChar separator, qsizetype count);
/// Cells that came from something other than text.
TextFile fileOfRows(const QString& name, SheetRows rows);
/// The same file, with these rows in place of its content.
TextFile withRows(const TextFile& file, SheetRows rows);

Problem tooManyCells(const QString& file);
/// The note that a line was taken for a title or a remark.
Problem skippedLine(const QString& file, int line, const QString& text);

/// An error that asks which column holds `field`.
Problem missingColumn(const Sheet& sheet, const QString& field);
/// The same as a note, for a field that can be done without. Nothing if it has a column, or none is spare.
std::optional<Problem> offerColumn(const Sheet& sheet, const QString& field);

} // namespace playbench
