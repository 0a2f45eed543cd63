#pragma once

#include "core/battle/rules/state.h"

namespace playbench::battle {

/// The order is that of eventTokens().
enum class EventKind : quint8 {
    Switch,
    Hit,
    Critical,
    Miss,
    NoEffect,
    Fail,
    Faint,
    Win,
    Tie,
    Charge,
    Hide,
    Call,
    Store,
    Recoil,
    Crash,
    Drain,
    Heal,
    Raise,
    Lower,
    Burn,
    Freeze,
    Paralyse,
    Poison,
    Toxic,
    Sleep,
    Confuse,
    Seed,
    Trap,
    Disable,
    Screen,
    Mist,
    Focus,
    Convert,
    Haze,
    Substitute,
    SubstituteHit,
    SubstituteBreak,
    Transform,
    Mimic,
    Asleep,
    Wake,
    Frozen,
    Thaw,
    Held,
    Flinch,
    Recharge,
    Disabled,
    DisableEnd,
    ConfusionEnd,
    SelfHit,
    FullyParalysed,
    BurnDamage,
    PoisonDamage,
    SeedDamage,
    Forfeit,
    Timeout
};
/// Each label is a sentence, in which %1 is the Pokémon, %2 the amount and %3 the detail.
const Tokens& eventTokens();

/// Something that happened, for the log and the screen.
struct Event {
    EventKind kind = EventKind::Switch;
    Side side = Player; ///< Whom the sentence is about: the attacker, for a hit.
    Side user = Player; ///< Whose move it is part of.
    MoveId move = 0;    ///< 0 when it is part of none.
    bool opensMove = false;
    int amount = 0; ///< HP lost or gained.
    int detail = 0; ///< The Stat that changed, the MoveId concerned, or a hit's roll (0 if unknown).
    State after;

    bool operator==(const Event&) const = default;
};

/// The `detail` of a Fail that the sleep clause caused.
inline constexpr int failedByClause = 1;

using Events = std::vector<Event>;

/// Whether `amount` is HP lost.
bool isDamage(EventKind kind);
/// The whole sentence, from "Charmander used Ember!" on.
Message narrate(const Setup& setup, const Event& event);

} // namespace playbench::battle
