#pragma once

#include "core/battle/search/tree.h"

namespace playbench::battle {

struct Option {
    Choice choice;
    double chance = 0; ///< Of winning, by playing well after it.
    double share = 0;  ///< How often to choose it.
    double doubt = 0;  ///< Half the width of the range around `chance`. 0 when it is settled.
};

struct Advice {
    /// Every open choice, moves first, or a pass. One that must stay has a single move, which stands for
    /// staying. The second list is the foe's, when it searched too, with the same side's chances.
    std::vector<Option> options;
    std::vector<Option> foeOptions;
    /// Two experts have just the same Pokémon, so the chance is even however hard each choice is to judge.
    bool isMirror = false;

    /// Of winning, by following the shares.
    [[nodiscard]] double chance() const;
    [[nodiscard]] double doubt() const;
    [[nodiscard]] const Option& best() const;
    /// For any open choice. Every move of one that must stay gives the option of staying.
    [[nodiscard]] const Option& optionFor(Choice choice) const;
};

/// Solves a small battle, and searches any other. It must not be over. The iterations are split among trees
/// by their number alone, so the result is the same on any number of threads: 0 for one a core.
Advice advise(const Inquiry& inquiry, int threads = 0, const Cancelled& cancelled = {});
Choice drawFrom(const std::vector<Option>& options, Random& random);

/// What an expert does next, thinking for as long as the setup says.
Choice chooseExpertly(const Setup& setup, const State& state, Side side, Policy foe, Random& random,
                      int threads = 0, const Cancelled& cancelled = {});

} // namespace playbench::battle
