#pragma once

#include "core/battle/model/scenario.h"

/// Correcting what an imported replay left to guess, without losing its turns. The errors name no place.
namespace playbench::battle {

/// The same game between other teams. Whoever took part must be in the same place, as it began, with the
/// moves that it used in the same slots. Its other moves and its stats may differ.
Result<Scenario> withGuessesChanged(const Scenario& scenario, const std::array<Team, 2>& teams);
/// The same with a side's real team, in any order.
Result<Scenario> withRealTeam(const Scenario& scenario, Side side, const Team& team);

} // namespace playbench::battle
