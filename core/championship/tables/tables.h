#pragma once

#include "core/championship/rules/standings.h"
#include "core/common/table.h"

namespace playbench::championship {

/// The rows of these two are in the order of `standings`.
Table driversTable(const Scenario& season, int afterRound = wholeSeason);
Table teamsTable(const Scenario& season, int afterRound = wholeSeason);
/// Until a title is settled, the `status` of its row is `leader`.
Table championsTable(const Scenario& season, int afterRound = wholeSeason);
Table resultsTable(const Scenario& season, int afterRound = wholeSeason);

/// Its cells are tagged win, podium, points, finish or retired, and then perhaps pole, fastest_lap, sprint
/// and dropped.
Table gridTable(const Scenario& season, int afterRound = wholeSeason);
Table progressTable(const Scenario& season, int afterRound = wholeSeason, const Cancelled& cancelled = {});
Table titleTable(const Scenario& season, int afterRound = wholeSeason, const Cancelled& cancelled = {});
Table systemsTable(const Scenario& season, int afterRound = wholeSeason, const Cancelled& cancelled = {});

/// The season's drivers, each with the number and team of their latest result by `afterRound`.
QList<Driver> driversAsOf(const Scenario& season, int afterRound = wholeSeason);

/// The tables share their columns, so that each is titled and explained alike.
std::vector<Column> columnsNamed(const QStringList& names);
/// `champion` or `leader`.
Token titleStatus(bool isSettled);

/// A driver's surname, where that is enough.
QString shortName(const Scenario& season, int driver);
/// The grid as people read it: with positions and totals, each sprint before its race, and no qualifying
/// that pays nothing.
Table readableGrid(const Scenario& season, int afterRound);

} // namespace playbench::championship
