#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// "5-point penalty (unsafe release)".
Message describeRuling(const Ruling& ruling);

/// What the stewards have done to a driver's or team's total, and what they are still to do, by id.
QHash<QString, CellList> remarksOn(const Scenario& season, Title title, int afterRound);

} // namespace playbench::championship
