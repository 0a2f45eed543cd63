#pragma once

#include "core/battle/search/search.h"

namespace playbench::battle {

/// The solver works about as long as a search of the inquiry's iterations would, up to this many.
inline constexpr int mostSolverIterations = 100'000;

/// Whether so few are left standing that the battle can be solved, and need not be searched.
bool isSmallBattle(const State& state);

/// Works out a small battle by going through its positions. It draws no random numbers, and uses one thread.
Advice solve(const Inquiry& inquiry, const Cancelled& cancelled = {});

} // namespace playbench::battle
