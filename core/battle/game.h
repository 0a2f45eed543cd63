#pragma once

#include "core/battle/scenario.h"
#include "core/common/kind.h"

namespace playbench::battle {

Game<Scenario> game();

} // namespace playbench::battle
