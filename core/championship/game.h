#pragma once

#include "core/championship/model/scenario.h"
#include "core/scenario/game.h"

namespace playbench::championship {

Game<Scenario> game();

} // namespace playbench::championship
