#pragma once

#include "core/battle/rules/engine.h"

namespace playbench::battle {

/// What a side that plays by `policy` does next. It passes when it has nothing to choose.
Choice choose(const Setup& setup, const State& state, Side side, Policy policy, Random& random);

} // namespace playbench::battle
