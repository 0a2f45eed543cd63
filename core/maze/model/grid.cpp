#include "core/maze/model/grid.h"

#include <algorithm>
#include <cstring>

namespace playbench::maze {

Grid::Grid(int rows, int columns, Tile fill)
    : rows_(rows), columns_(columns), chunkColumns_((columns + chunkSide - 1) / chunkSide) {
    Q_ASSERT(rows >= 0 && rows <= maxSide && columns >= 0 && columns <= maxSide);
    QSharedDataPointer<Chunk> filled(new Chunk);
    filled->tiles.fill(fill);
    chunks_.fill(filled, qsizetype{chunkColumns_} * ((rows + chunkSide - 1) / chunkSide));
}

void Grid::set(Position cell, Tile tile) {
    if (contains(cell) && at(cell) != tile)
        chunks_[chunkIndex(cell)]->tiles[tileIndex(cell)] = tile;
}

void Grid::readRow(int row, Tile* tiles) const {
    Q_ASSERT(row >= 0 && row < rows_);
    for (Position cell{row, 0}; cell.column < columns_; cell.column += chunkSide)
        std::copy_n(&chunks_[chunkIndex(cell)]->tiles[tileIndex(cell)],
                    std::min(chunkSide, columns_ - cell.column), tiles + cell.column);
}

void Grid::writeRow(int row, const Tile* tiles) {
    Q_ASSERT(row >= 0 && row < rows_);
    for (Position cell{row, 0}; cell.column < columns_; cell.column += chunkSide) {
        const int count = std::min(chunkSide, columns_ - cell.column);
        // Writing would unshare the chunk even if nothing changed.
        if (std::memcmp(tiles + cell.column, &chunks_.at(chunkIndex(cell))->tiles[tileIndex(cell)], count) !=
            0)
            std::copy_n(tiles + cell.column, count, &chunks_[chunkIndex(cell)]->tiles[tileIndex(cell)]);
    }
}

bool Grid::operator==(const Grid& other) const {
    if (rows_ != other.rows_ || columns_ != other.columns_)
        return false;
    for (int index = 0; index < chunks_.size(); ++index) {
        if (chunks_[index] == other.chunks_[index])
            continue;
        // A chunk at the edge holds tiles beyond the board, which do not count.
        const int height = std::min(chunkSide, rows_ - index / chunkColumns_ * chunkSide);
        const int width = std::min(chunkSide, columns_ - index % chunkColumns_ * chunkSide);
        for (int first = 0; first < height * chunkSide; first += chunkSide)
            if (std::memcmp(&chunks_[index]->tiles[first], &other.chunks_[index]->tiles[first], width) != 0)
                return false;
    }
    return true;
}

} // namespace playbench::maze
