#pragma once

#include "core/championship/model/scenario.h"

/// Telling a season as it is from one that is only being tried.
namespace playbench::championship {

/// Whether somebody typed it: it is neither a year's nor the exam's.
bool isTyped(const PointsSystem& system);
/// Scores the season by another system, and keeps any typed one that this would lose.
void trySystem(Scenario& season, const PointsSystem& system);
/// Makes the system that is being tried the season's own, likewise.
void adoptSystem(Scenario& season);

/// A digest of all that decides the standings under the season's own points.
QString fingerprintOf(const Scenario& season);
bool isReal(const Scenario& season);
/// Whether a real season is no longer as it was imported.
bool isAltered(const Scenario& season);
/// "on 2026's points". Empty while the season is scored by its own.
Message describeRescoring(const Scenario& season);
/// A heading that cannot be taken for the real standings where they are not: "What if: Teams, on 1991's
/// points".
QString labelled(const QString& heading, const Scenario& season, bool isWhatIf = false);

/// Gives a session that is yet to be run a result: the drivers who are expected, in the order of the
/// standings.
void fillByStandings(Scenario& season, int round, int session);

} // namespace playbench::championship
