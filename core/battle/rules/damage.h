#pragma once

#include "core/battle/rules/state.h"

namespace playbench::battle {

inline constexpr int lowestRoll = 217;
inline constexpr int highestRoll = 255;
inline constexpr int mostDamage = 65'535;

/// A hit's arithmetic up to its random roll. The engine and every explanation use this one account.
struct DamageSteps {
    int level = 0; ///< Doubled by a critical hit.
    int power = 0;
    int attack = 0; ///< Like `defence`, as the formula finally sees it.
    int defence = 0;
    int base = 0;
    int withSameType = 0;
    Types order{};                  ///< The defender's types, as applied.
    std::array<int, 2> afterType{}; ///< The damage after each.
    bool isAtLeastOne = false;      ///< Practice never rounds a hit down to nothing.

    /// The damage for a roll from lowestRoll to highestRoll.
    [[nodiscard]] int rolled(int roll) const {
        const int full = afterType[1];
        return full > 1 ? full * roll / highestRoll : std::max(full, isAtLeastOne ? 1 : 0);
    }
};

DamageSteps damageSteps(const Setup& setup, const State& state, Side attacker, const MoveData& move,
                        bool isCritical);
/// What a confused Pokémon does to itself.
int confusionDamage(const Setup& setup, const State& state, Side side);

/// Whether the move's damage comes from the formula, rather than being fixed or absent.
constexpr bool usesFormula(const MoveData& move) {
    return move.effect < Effect::FixedDamage;
}
constexpr bool dealsDamage(const MoveData& move) {
    return move.effect < Effect::Raise;
}

/// The cartridge gives the one-hit knockouts a power of 1.
constexpr bool isCounterable(const MoveData& move) {
    return (move.power > 0 || move.effect == Effect::OneHitKnockout) && move.effect != Effect::Counter &&
           (move.type == Type::Normal || move.type == Type::Fighting);
}

/// The damage of a move whose damage is neither the formula's nor random, as things stand.
int setDamage(const Setup& setup, const State& state, Side attacker, const MoveData& move);
/// Psywave does from 1 to this.
int mostPsywave(int level);

/// Whether the move cannot touch the foe whatever is rolled, by type or by the move's own condition.
bool isFutile(const Setup& setup, const State& state, Side attacker, const MoveData& move);
/// These two are out of 256.
int hitChance(const State& state, Side attacker, const MoveData& move);
int criticalChance(const Fighter& attacker, const MoveData& move);

} // namespace playbench::battle
