#pragma once

#include <QList>
#include <QSharedData>

#include <array>
#include <compare>

namespace playbench::maze {

inline constexpr int maxSide = 4'096;

enum class Tile : quint8 { Empty, Brick, Concrete };

/// From 0 at the top left.
struct Position {
    int row = 0;
    int column = 0;

    friend Position operator+(Position a, Position b) { return {a.row + b.row, a.column + b.column}; }
    friend Position operator-(Position a, Position b) { return {a.row - b.row, a.column - b.column}; }
    friend Position operator*(Position a, int times) { return {a.row * times, a.column * times}; }
    auto operator<=>(const Position&) const = default;
};

/// Up, right, down and left: the order in which ties are broken.
inline constexpr std::array<Position, 4> directions{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

/// The board's tiles. Copies share 64 × 64 chunks, so an undo step costs only what it changed.
class Grid {
public:
    Grid() : Grid(1, 1) {}
    Grid(int rows, int columns, Tile fill = Tile::Empty);

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] bool contains(Position cell) const {
        return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
    }
    /// Everything beyond the edge is concrete.
    [[nodiscard]] Tile at(Position cell) const {
        return contains(cell) ? chunks_[chunkIndex(cell)]->tiles[tileIndex(cell)] : Tile::Concrete;
    }
    /// Does nothing beyond the edge.
    void set(Position cell, Tile tile);

    /// Copy a whole row to or from `columns()` tiles.
    void readRow(int row, Tile* tiles) const;
    void writeRow(int row, const Tile* tiles);

    bool operator==(const Grid& other) const;

private:
    static constexpr int chunkBits = 6;
    static constexpr int chunkSide = 1 << chunkBits;

    struct Chunk : QSharedData {
        std::array<Tile, static_cast<size_t>(chunkSide) * chunkSide> tiles;
    };

    [[nodiscard]] int chunkIndex(Position cell) const {
        return (cell.row >> chunkBits) * chunkColumns_ + (cell.column >> chunkBits);
    }
    static int tileIndex(Position cell) {
        return ((cell.row & (chunkSide - 1)) << chunkBits) + (cell.column & (chunkSide - 1));
    }

    int rows_;
    int columns_;
    int chunkColumns_;
    QList<QSharedDataPointer<Chunk>> chunks_;
};

} // namespace playbench::maze
