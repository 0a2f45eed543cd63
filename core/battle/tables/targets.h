#pragma once

#include "core/battle/rules/replay.h"
#include "core/common/table.h"

namespace playbench::battle {

/// Each of one Pokémon's attacks against each member of the other team that still stands.
Table targetsTable(const Replay& replay, Side side, int member);

/// The side and the member that "Tauros" or "rival:Tauros" names. For an empty text, the player's in battle.
Result<std::pair<Side, int>> attackerNamed(const Replay& replay, const QString& text);

} // namespace playbench::battle
