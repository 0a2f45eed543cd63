#pragma once

#include "core/championship/import/formats.h"

/// One row of a table of results.
namespace playbench::championship {

/// Empty, or what R, pandas and databases write for that.
bool isMissing(const QString& cell);
/// "1:21.408", in milliseconds.
std::optional<qint64> parseLapTime(const QString& text);

/// What a column of penalties holds: what the results already allow for, or else seconds to add or points to
/// take.
/// The table `results` has one of its Own, which only describes them.
enum class PenaltyColumn { Included, Seconds, Points, Own };

/// What holds for a whole table, and so for the reading of each row.
struct TableTraits {
    bool isRoster = false;
    bool flagsFastestLaps = false; ///< The column says yes or no, rather than giving times.
    /// The position column itself says who was not classified, so one who retired and has a place was
    /// classified.
    bool classifies = false;
    PenaltyColumn penalties = PenaltyColumn::Included;
};
TableTraits traitsOf(const Sheet& sheet);

/// With no position and no status, the result has neither.
SourceResult readResult(const Sheet& sheet, const SheetRow& row, const TableTraits& traits,
                        Problems& problems);

} // namespace playbench::championship
