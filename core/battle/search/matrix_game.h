#pragma once

#include <array>

namespace playbench::battle {

/// Two sides choose at once. The first picks a row and wants the payoff high; the second picks a column.
struct MatrixGame {
    static constexpr int most = 6;
    using Mix = std::array<float, most>; ///< How often each choice is made.

    std::array<int, 2> counts{};
    std::array<std::array<float, most>, most> payoffs{}; ///< From 0 to 1.
};

/// For each side, a mix that the other cannot exploit.
std::array<MatrixGame::Mix, 2> equilibriumOf(const MatrixGame& game);

} // namespace playbench::battle
