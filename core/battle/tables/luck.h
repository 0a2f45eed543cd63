#pragma once

#include "core/battle/rules/replay.h"

/// What else the dice could have made of a turn.
namespace playbench::battle {

struct Alternative {
    State state;
    double likelihood = 0;
};

struct Alternatives {
    /// The other ways that the turn could have gone, the likeliest first, each with middling damage. Turns go
    /// the same way when they differ only by rolls of damage that change nothing else.
    std::vector<Alternative> others;
    /// For each side, the index among the turn's events of the least likely one that went its way.
    std::array<std::optional<int>, 2> flukes;
};

/// Found by playing the turn `retrials` times.
Alternatives alternativesTo(const Setup& setup, const State& before, std::array<Choice, 2> choices,
                            const Happening& actual, int retrials, Random random);

} // namespace playbench::battle
