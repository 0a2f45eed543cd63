#pragma once

#include "ui/common/tables/table_model.h"

namespace playbench {

/// How a page wants one of its tables shown. Exports see none of it.
struct TableLook {
    TableModel::Decorator decorator;
    QStringList hiddenColumns;
    QStringList firstColumns; ///< Shown before the others, whatever their order in the file.
    QString wrappedColumn;    ///< Sentences: it takes the spare width, and as many lines as it needs.
    /// Lays the table out afresh for the screen, on another thread.
    std::function<Table(const Table&)> reshape;
    bool hasUprightTitles = false; ///< But for the first column's.
    QString wholeColumn;           ///< Never cut short.
    bool sharesWidth = false;      ///< The columns after the first divide the width equally.
    /// Makes the table for the screen in place of core's: as of an earlier turn, say. May be empty.
    std::function<Table(const Cancelled&)> make;
    /// A quick, rough version, which is shown while the table itself is worked out. May be empty.
    std::function<Table(const Cancelled&)> draft;
    /// Shown where the view has room for them, best first, or else when asked for. Two with a space between,
    /// such as "row column", go together.
    QStringList spareColumns;
    bool hasOwnFigures = false; ///< They are not core's, so an export starts on what is shown.
    Message withheld;           ///< Why no rows are shown, or worked out. Empty if they are.
};

/// For a table of one wide row: each column becomes a line, with its title beside its value.
TableLook listLook(const QStringList& leftOut = {});

} // namespace playbench
