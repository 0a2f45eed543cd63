#pragma once

#include "core/lawn/model/scenario.h"
#include "core/scenario/game.h"

namespace playbench::lawn {

Game<Scenario> game();

} // namespace playbench::lawn
