#pragma once

#include "core/battle/search/search.h"

namespace playbench::battle {

struct Trials {
    int battles = 0;
    /// For each decision of a small battle, in which one slip decides it. With none, they look one turn
    /// ahead.
    int thinking = 0;
};
inline constexpr Trials trialsOfAdvice{160, 60};

/// The evaluation ranks choices well, but can misjudge a whole battle by 20 points. This plays some
/// quick ones from the position, and moves all the advice's chances towards what they won.
void checkByPlaying(Advice& advice, const Inquiry& inquiry, Trials trials, int threads,
                    const Cancelled& cancelled);

} // namespace playbench::battle
