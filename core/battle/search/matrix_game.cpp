#include "core/battle/search/matrix_game.h"

#include <algorithm>
#include <numeric>

namespace playbench::battle {
namespace {

using Mixes = std::array<MatrixGame::Mix, 2>;

/// The simplex method, on "the most that the columns' weights can add up to, with no row paying over 1".
class Tableau {
public:
    explicit Tableau(const MatrixGame& game) : rows_(game.counts[0]), columns_(game.counts[1]) {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column)
                cells_[row][column] = 1.0 + game.payoffs[row][column];
            cells_[row][columns_] = 1;
        }
        std::fill_n(cells_[rows_].begin(), columns_, -1);
        std::iota(rowLabels_.begin(), rowLabels_.end(), 0);
        std::iota(columnLabels_.begin(), columnLabels_.end(), MatrixGame::most);
    }

    Mixes solve() {
        constexpr int mostPivots = 40;
        for (int pivots = 0; pivots < mostPivots; ++pivots) {
            const auto& gains = cells_[rows_];
            const auto column =
                static_cast<int>(std::min_element(gains.begin(), gains.begin() + columns_) - gains.begin());
            const int row = gains[column] < -tiny ? tightestRow(column) : -1;
            if (row < 0)
                break;
            pivot(row, column);
        }
        Mixes mixes{};
        for (int column = 0; column < columns_; ++column)
            if (columnLabels_[column] < MatrixGame::most)
                mixes[0][columnLabels_[column]] = static_cast<float>(std::max(0.0, cells_[rows_][column]));
        for (int row = 0; row < rows_; ++row)
            if (rowLabels_[row] >= MatrixGame::most)
                mixes[1][rowLabels_[row] - MatrixGame::most] =
                    static_cast<float>(std::max(0.0, cells_[row][columns_]));
        for (MatrixGame::Mix& mix : mixes) {
            const float total = std::accumulate(mix.begin(), mix.end(), 0.0F);
            for (float& share : mix)
                share /= total;
        }
        return mixes;
    }

private:
    static constexpr double tiny = 1e-10;

    [[nodiscard]] int tightestRow(int column) const {
        int best = -1;
        for (int row = 0; row < rows_; ++row)
            if (cells_[row][column] > tiny && (best < 0 || cells_[row][columns_] * cells_[best][column] <
                                                               cells_[best][columns_] * cells_[row][column]))
                best = row;
        return best;
    }

    void pivot(int pivotRow, int pivotColumn) {
        auto& leading = cells_[pivotRow];
        const double scale = 1 / leading[pivotColumn];
        leading[pivotColumn] = 1;
        for (double& cell : leading)
            cell *= scale;
        for (int row = 0; row <= rows_; ++row) {
            if (row == pivotRow)
                continue;
            const double factor = cells_[row][pivotColumn];
            cells_[row][pivotColumn] = 0;
            for (int column = 0; column <= columns_; ++column)
                cells_[row][column] -= factor * leading[column];
        }
        std::swap(rowLabels_[pivotRow], columnLabels_[pivotColumn]);
    }

    int rows_;
    int columns_;
    std::array<std::array<double, MatrixGame::most + 1>, MatrixGame::most + 1> cells_{};
    std::array<int, MatrixGame::most> rowLabels_{};
    std::array<int, MatrixGame::most> columnLabels_{};
};

} // namespace

std::array<MatrixGame::Mix, 2> equilibriumOf(const MatrixGame& game) {
    // Most positions need no mixing: the row whose worst is best meets the column whose worst is best.
    MatrixGame::Mix highs{};
    int safestRow = 0;
    float floor = -1;
    for (int row = 0; row < game.counts[0]; ++row) {
        float low = 2;
        for (int column = 0; column < game.counts[1]; ++column) {
            low = std::min(low, game.payoffs[row][column]);
            highs[column] = std::max(highs[column], game.payoffs[row][column]);
        }
        safestRow = low > floor ? row : safestRow;
        floor = std::max(floor, low);
    }
    const auto safestColumn = std::min_element(highs.begin(), highs.begin() + game.counts[1]) - highs.begin();
    constexpr float negligible = 1e-4F;
    if (highs[safestColumn] - floor > negligible)
        return Tableau(game).solve();
    Mixes mixes{};
    mixes[0][safestRow] = mixes[1][safestColumn] = 1;
    return mixes;
}

} // namespace playbench::battle
