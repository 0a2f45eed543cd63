#pragma once

#include "core/maze/model/grid.h"

#include <memory>

namespace playbench::maze {

/// A scratch copy of a grid for searching: one byte a cell, in which a search also keeps its marks, inside
/// a concrete border so that no bounds need checking.
class FlatBoard {
public:
    static constexpr auto empty = static_cast<quint8>(Tile::Empty);
    static constexpr auto brick = static_cast<quint8>(Tile::Brick);
    static constexpr auto concrete = static_cast<quint8>(Tile::Concrete);

    explicit FlatBoard(const Grid& grid);

    [[nodiscard]] quint8* cells() const { return reinterpret_cast<quint8*>(tiles_.get()); }
    [[nodiscard]] int indexOf(Position cell) const { return (cell.row + 1) * stride_ + cell.column + 1; }
    [[nodiscard]] Position positionOf(int index) const { return {index / stride_ - 1, index % stride_ - 1}; }
    /// From a cell's index to that of the one below.
    [[nodiscard]] int stride() const { return stride_; }
    /// What each of `directions` adds to an index.
    [[nodiscard]] std::array<int, 4> steps() const { return {-stride_, 1, stride_, -1}; }

private:
    int stride_;
    std::unique_ptr<Tile[]> tiles_;
};

} // namespace playbench::maze
