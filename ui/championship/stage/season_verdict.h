#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::championship {

/// Who leads or has won, and who can still stop them, in one sentence.
QString seasonVerdict(const Scenario& season, int afterRound);

} // namespace playbench::championship
