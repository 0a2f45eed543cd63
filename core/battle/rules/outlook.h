#pragma once

#include "core/battle/rules/engine.h"

// What a move's button says.
namespace playbench::battle {

/// Why the Pokémon will do nothing this turn, whichever move is picked. Empty if it may act.
Message whyItMustStay(const State& state, Side side);

/// "54–64 damage · ×2 · 85% to hit", or what a move that deals no damage does. `slot` is none for a move that
/// it is locked into.
Message outlookOf(const Setup& setup, const State& state, Side user, MoveId move, std::optional<int> slot);

} // namespace playbench::battle
