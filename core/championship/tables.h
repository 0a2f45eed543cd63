#pragma once

#include "core/championship/standings.h"
#include "core/common/table.h"

namespace playbench::championship {

/// The rows of these two are in the order of `standings`.
Table driversTable(const Scenario& season, int afterRound = wholeSeason);
Table teamsTable(const Scenario& season, int afterRound = wholeSeason);
Table championsTable(const Scenario& season, int afterRound = wholeSeason);
Table resultsTable(const Scenario& season, int afterRound = wholeSeason);

/// The season's drivers, each with the number and team of their latest result by `afterRound`.
QList<Driver> driversAsOf(const Scenario& season, int afterRound = wholeSeason);

} // namespace playbench::championship
