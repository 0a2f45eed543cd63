#pragma once

#include "core/championship/scenario.h"
#include "core/common/kind.h"

namespace playbench::championship {

Game<Scenario> game();

} // namespace playbench::championship
