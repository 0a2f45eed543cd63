#pragma once

#include "core/battle/model/scenario.h"
#include "core/common/long_names.h"

/// The rules that a file and an editor must both keep. The errors name no place.
namespace playbench::battle {

std::optional<Problem> teamMistake(const Team& team);
std::optional<Problem> sleepMistake(const Pokemon& pokemon);
Problems validate(const Scenario& scenario);
LongNames longNames(const Scenario& scenario);

} // namespace playbench::battle
