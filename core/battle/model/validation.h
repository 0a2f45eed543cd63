#pragma once

#include "core/battle/model/scenario.h"

/// The rules that a file and an editor must both keep. The errors name no place.
namespace playbench::battle {

std::optional<Problem> teamMistake(const Team& team);
Problems validate(const Scenario& scenario);

} // namespace playbench::battle
