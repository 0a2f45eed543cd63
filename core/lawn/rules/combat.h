#pragma once

#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

enum class Outcome { Defended, Eaten, Stalemate };
const Tokens& outcomeTokens();

/// A run of rounds between one plant and one zombie. All its rounds are alike, so none is stored.
struct Duel {
    int tile = 0;
    int zombie = 0; ///< The index in the horde.
    qint64 firstRound = 1;
    qint64 rounds = 0;
    int toughness = 0; ///< As the duel begins.
    int defence = 0;   ///< As the duel begins.
    qint64 power = 0;  ///< What the zombie loses each round.
    int bites = 0;     ///< What the plant loses each round.

    [[nodiscard]] qint64 lastRound() const { return firstRound + rounds - 1; }
    /// `round` counts from the start of the attack. Before the duel this is the starting value.
    [[nodiscard]] int toughnessAfter(qint64 round) const;
    [[nodiscard]] int defenceAfter(qint64 round) const;
};

/// A lane's whole attack (C6 to C8).
struct Attack {
    std::vector<Duel> duels;
    Outcome outcome = Outcome::Defended;
    qint64 rounds = 0;
    int plantsLeft = 0;
    int zombiesLeft = 0;

    /// The duel that a round from 1 to `rounds` belongs to.
    [[nodiscard]] const Duel& duelAt(qint64 round) const;
};

/// What a plant takes from a zombie of this medium each round, given the `reach` switch.
qint64 powerAgainst(const Scenario& scenario, const Plant& plant, Medium zombie);
/// How many rounds take `amount` down to 0. It is the largest number when `perRound` is 0.
qint64 roundsToFall(qint64 amount, qint64 perRound);

/// The cost follows the number of duels, not of rounds.
Attack simulate(const Scenario& scenario, const Lane& lane);
std::vector<Attack> simulate(const Scenario& scenario);

/// A sentence with the outcome and its reason. Lanes count from 1.
Message laneVerdict(int laneNumber, const Attack& attack);

} // namespace playbench::lawn
