#pragma once

#include "core/battle/rules/state.h"

namespace playbench::battle {

/// The state with these two members on the field. One that is there already stays as it is.
State withOnField(const Setup& setup, State state, std::array<int, 2> members);

/// The share of the foe's full HP that a move takes in an average turn of using it.
struct Pace {
    float ordinary = 0; ///< The part that stages, burn and screens change.
    float steady = 0;   ///< The part that they do not: critical hits and fixed damage.

    [[nodiscard]] float scaled(float factor) const { return (ordinary * factor) + steady; }
};
Pace paceOf(const Setup& setup, const State& state, Side attacker, const MoveData& move);

/// What one member's moves can do to one foe, with no stage or status on either.
struct Pairing {
    Pace physical;
    Pace special;
    float trap = 0;
    std::array<float, 2> burst{}; ///< Its hardest single hit: physical, and special.
    bool canParalyse = false;
};

/// What a member's other moves are for.
struct Talents {
    bool heals = false;
    bool rests = false;
    bool explodes = false;
    bool boosts = false;
    bool speedsUp = false;
    float sleepAccuracy = 0;
};

/// Worked out once for a search, from the moves that have uses left.
struct Pairings {
    Pairings(const Setup& setup, const State& state);

    template <class Value>
    using ByMember = std::array<std::array<Value, maxTeam>, 2>;
    ByMember<std::array<Pairing, maxTeam>> against{};
    ByMember<Talents> talents{};
    ByMember<float> perHp{}; ///< One over its full HP.
};

} // namespace playbench::battle
