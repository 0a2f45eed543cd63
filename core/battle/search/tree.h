#pragma once

#include "core/battle/rules/engine.h"
#include "core/battle/search/evaluation.h"
#include "core/common/table.h"

namespace playbench::battle {

/// A search's question.
struct Inquiry {
    const Setup& setup;
    const State& state;
    Side side = Player;
    Policy foe = Policy::Expert; ///< Against an expert nothing is assumed: both sides search.
    int iterations = 0;
    quint64 seed = 0;
    bool weighsEveryChoice = false; ///< Bad choices get enough iterations for a fair figure too.
    const Evaluation* evaluation = &fittedEvaluation();
    /// Out of 256, how often a searching foe is taken to make the obvious choice, which is Smart's.
    int obviousness = 0;
};

/// What is known of a choice.
struct Arm {
    float chance = 0; ///< Always of the inquiry's side.
    int visits = 0;
    int picks = 0; ///< The visits that it earned on merit.
};
/// The four moves, and then the six switches.
using Arms = std::array<Arm, maxMoves + maxTeam>;

inline int armOf(Choice choice) {
    return choice.kind == Choice::Switch ? maxMoves + choice.index : choice.index;
}

/// Whether the Pokémon is trapped, frozen or recharging, so that it can only stay or be switched out.
bool mustStay(const State& state, Side side);

/// The choices that can differ in their result: one that cannot move has one move. A pass if there are none.
Choices distinctChoices(const State& state, Side side);

/// Grows one tree, on this thread, and returns each side's arms at its root.
std::array<Arms, 2> growTree(const Inquiry& inquiry, const Pairings& pairings, int iterations, Random random,
                             const Cancelled& cancelled);

} // namespace playbench::battle
