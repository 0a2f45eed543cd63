#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// A row for each measure, and a column for each of the two drivers.
Table headToHeadTable(const Scenario& season, int afterRound, std::array<int, 2> drivers);

} // namespace playbench::championship
