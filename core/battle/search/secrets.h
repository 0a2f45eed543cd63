#pragma once

#include "core/battle/rules/script.h"
#include "core/common/random.h"

/// What neither player can see: how long a sleep, a confusion or a lock has left to run.
namespace playbench::battle {

/// Draws them afresh, from the lengths that are still possible.
void redrawSecrets(State& state, Random& random);

/// Gives each its greatest length, so that only the turns that have gone tell two positions apart.
void forgetSecrets(SideState& side);
/// Asks the script, for each, whether it ends with the side's next action.
void decideSecrets(SideState& side, Script& script);

} // namespace playbench::battle
