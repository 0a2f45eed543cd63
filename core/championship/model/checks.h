#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::championship {

/// What is doubtful in a season. A problem in a session is anchored at {round, session, row or -1}, and
/// one with a driver at {driver}, all from 0.
Problems findProblems(const Scenario& season);

} // namespace playbench::championship
