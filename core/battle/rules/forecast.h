#pragma once

#include "core/battle/rules/damage.h"

/// What a move would do, as things stand.
namespace playbench::battle {

/// For one hit, and not capped at the defender's HP.
struct DamageRange {
    int least = 0;
    int most = 0;

    bool operator==(const DamageRange&) const = default;
};

/// None for a move that deals no damage, or whose damage depends on what the foe does.
std::optional<DamageRange> damageRange(const Setup& setup, const State& state, Side attacker, MoveId move,
                                       bool isCritical);

inline constexpr int knockoutUses = 10;

/// The exact chance of a knockout within 1, 2, … `uses` uses. It counts misses, critical hits, the number of
/// hits and a substitute, but no side effects. Empty for a move whose damage depends on what the foe does.
std::vector<double> knockoutChances(const Setup& setup, const State& state, Side attacker, MoveId move,
                                    int uses = knockoutUses);

/// The moves that the side's Pokémon knows, and Struggle once it is all that is left.
std::vector<MoveId> knownMoves(const Setup& setup, const State& state, Side side);

/// Whether a critical hit is what to expect of the move, so that its damage is the one to show.
bool isUsuallyCritical(const Setup& setup, const State& state, Side attacker, MoveId move);
/// Whether the move would do nothing if it were used now, however the luck fell.
bool wouldFail(const Setup& setup, const State& state, Side user, int slot);

} // namespace playbench::battle
