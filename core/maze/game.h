#pragma once

#include "core/common/kind.h"
#include "core/maze/scenario.h"

namespace playbench::maze {

Game<Scenario> game();

} // namespace playbench::maze
