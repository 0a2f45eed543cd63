#pragma once

#include "core/maze/model/scenario.h"
#include "core/scenario/game.h"

namespace playbench::maze {

Game<Scenario> game();

} // namespace playbench::maze
