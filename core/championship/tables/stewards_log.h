#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// Every penalty and ruling by `afterRound`, oldest first, whether it stands or was overturned.
Table penaltiesTable(const Scenario& season, int afterRound = wholeSeason);

} // namespace playbench::championship
