#pragma once

#include "core/battle/model/scenario.h"
#include "core/scenario/game.h"

namespace playbench::battle {

Game<Scenario> game();

} // namespace playbench::battle
