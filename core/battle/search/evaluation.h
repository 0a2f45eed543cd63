#pragma once

#include "core/battle/search/features.h"

namespace playbench::battle {

/// The chance that a side wins by playing well, from a position's features: a network with one hidden layer,
/// fitted by resources/data/fit_evaluation.cpp. The same position is worth more against a weaker foe, so
/// there is an output for each.
struct Evaluation {
    static constexpr int units = 32;
    static constexpr int outputs = 3;
    using Layer = std::array<float, units>;

    std::array<Layer, std::tuple_size_v<Features> + 1> inward{}; ///< From each feature, and then the biases.
    std::array<Layer, outputs> outward{};

    /// A foe that never attacks counts as a random one.
    static int outputFor(Policy foe) { return std::max(0, static_cast<int>(foe) - 1); }
    [[nodiscard]] Layer hiddenLayer(const Features& features) const;
    [[nodiscard]] float chance(const Layer& hidden, Policy foe) const;
};

/// From resources/data/evaluation.csv, which has a line for each layer above, in order.
const Evaluation& fittedEvaluation();

} // namespace playbench::battle
