#pragma once

#include "core/battle/search/pairings.h"

namespace playbench::battle {

inline constexpr int featuresPerSide = 48;
/// One side's, and then its foe's. Changing them means fitting the evaluation again.
using Features = std::array<float, size_t{2} * featuresPerSide>;

/// A position as numbers of about −1 to 1. None names a species: they come from who would win each duel, so
/// they hold for any team at any level.
Features featuresOf(const Setup& setup, const Pairings& pairings, const State& state, Side side);
/// The same position, as the other side sees it.
Features forTheFoe(Features features);

} // namespace playbench::battle
