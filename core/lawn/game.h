#pragma once

#include "core/common/kind.h"
#include "core/lawn/scenario.h"

namespace playbench::lawn {

Game<Scenario> game();

} // namespace playbench::lawn
