#pragma once

#include "core/battle/rules/engine.h"
#include "core/common/table.h"

namespace playbench::battle {

struct Odds {
    qint64 battles = 0;
    qint64 playerWins = 0;
    qint64 rivalWins = 0;
    qint64 ties = 0;
    qint64 turns = 0; ///< Played from the present position, in all the battles together.

    [[nodiscard]] double winChance() const;
    /// The 95% Wilson interval around it.
    [[nodiscard]] std::pair<double, double> winInterval() const;
    bool operator==(const Odds&) const = default;
};

struct Simulation {
    std::array<Policy, 2> plays{Policy::Random, Policy::Random};
    quint32 seed = 1;
    qint64 battles = 0;
    std::optional<Choice> opening; ///< The player's next choice, when it is not left to the policy.
    int threads = 0;               ///< 0 for one a core.
};

/// Plays the position out many times. A battle's luck comes from the seed and its index alone, so the result
/// is the same for any number of threads.
Odds simulate(const Setup& setup, const State& state, const Simulation& simulation,
              const Cancelled& cancelled = {});

} // namespace playbench::battle
