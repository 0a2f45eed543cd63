#pragma once

#include "core/championship/import/formats.h"

/// Whether a table is a grid, and which of its columns are races.
namespace playbench::championship {

const SheetFields& gridFields();

/// A grid's cell.
struct Mark {
    Entry entry;
    bool hasStrayNumber = false; ///< A sprint's superscript, as in "Ret2".
};
/// "1PF", "Ret", "18†", "(3)" or "Ret2 P".
std::optional<Mark> parseMark(const QString& cell);
bool isBlank(const QString& cell);

/// The columns that are races: those that the user chose, or else those after the driver's that are no
/// summary and hold no prose. It says which it leaves out.
std::vector<int> raceColumns(const Sheet& sheet, const ColumnChoices& choices, Problems& problems,
                             const Cancelled& cancelled);

Claim recogniseGrid(const TextFile& file, const ImportOptions& options);

} // namespace playbench::championship
