#include "core/maze/rules/flat_board.h"

#include <algorithm>

namespace playbench::maze {
namespace {

/// An odd number of cache lines, or a column's cells would all compete for the same few cache sets.
int strideFor(int columns) {
    constexpr int cacheLine = 64;
    return (((columns + 2 + cacheLine - 1) / cacheLine) | 1) * cacheLine;
}

} // namespace

FlatBoard::FlatBoard(const Grid& grid)
    : stride_(strideFor(grid.columns())),
      tiles_(std::make_unique_for_overwrite<Tile[]>(static_cast<size_t>(stride_) * (grid.rows() + 2))) {
    std::fill_n(&tiles_[0], stride_, Tile::Concrete);
    std::fill_n(&tiles_[indexOf({grid.rows(), -1})], stride_, Tile::Concrete);
    for (int row = 0; row < grid.rows(); ++row) {
        Tile* const first = &tiles_[indexOf({row, 0})];
        first[-1] = Tile::Concrete;
        grid.readRow(row, first);
        std::fill(first + grid.columns(), first + stride_ - 1, Tile::Concrete);
    }
}

} // namespace playbench::maze
