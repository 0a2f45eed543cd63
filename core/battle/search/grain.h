#pragma once

#include "core/battle/rules/script.h"

/// How the solver merges positions that are much the same.
namespace playbench::battle {

template <class Value>
using BySlot = std::array<std::array<std::array<Value, maxMoves>, maxTeam>, 2>;

/// How finely positions are told apart. A figure between two steps goes to either, the nearer more often,
/// which keeps its average right.
struct Grain {
    int hpSteps = 0;         ///< In a full bar.
    bool keepsSetHp = false; ///< HP is only rounded after a damage roll, so that Seismic Toss counts exactly.
    BySlot<quint8> ppSteps{}; ///< 0 for a move whose uses are not counted.
};

struct RoundedHp {
    std::array<int, 2> hp{};
    std::array<float, 2> chances{1, 0};
};
RoundedHp roundHp(int hp, int maxHp, int steps);
/// `start` has the PP that the solver began with, to which a move that is not counted goes back.
void roundPp(State& state, Side side, const State& start, const Grain& grain, Script& script);

/// Which traces of earlier turns some move in the battle can read.
struct Memory {
    Memory(const Setup& setup, const State& state);

    std::array<bool, 2> counters{}; ///< By side.
    bool bides = false;
    bool mirrors = false;
};
/// Clears all that cannot change what happens next. `next` is the side that has yet to act in this turn.
void forgetThePast(const Setup& setup, State& state, Memory memory, std::optional<Side> next);

/// Of all but the HP on the field. Two states with one fingerprint are taken to be the same.
quint64 fingerprintOf(const State& state);

} // namespace playbench::battle
