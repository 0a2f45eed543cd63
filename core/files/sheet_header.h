#pragma once

#include "core/files/rows.h"

#include <QHash>
#include <QMap>
#include <QSet>

/// Which row of a table has its headings, and which field each column is.
namespace playbench {

/// How far down a header may be, and how many notes may follow the data.
inline constexpr qsizetype marginRows = 30;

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

/// The column that a header, or "#3", stands for. -1 for none.
int columnOf(const SheetHeader& header, const QString& reference);
/// The column of each field that these cells would head.
QHash<QString, int> fieldsNamedIn(const QStringList& cells, const SheetFields& fields);
/// What is wrong with the user's choices, and a question for each heading that may be a field.
Problems checkHeader(const QString& file, const SheetHeader& header, const SheetFields& fields,
                     const ColumnChoices& choices);

} // namespace playbench
