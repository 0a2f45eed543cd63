#pragma once

#include "core/maze/model/scenario.h"

/// The rules that a file and an editor must both keep. The errors name no place.
namespace playbench::maze {

std::optional<Problem> bombMistake(const Grid& grid, Position cell);
/// For Bomberman or the exit.
std::optional<Problem> markerMistake(const Grid& grid, Position cell);
Problems validate(const Scenario& scenario);

} // namespace playbench::maze
