#pragma once

#include "core/maze/model/scenario.h"

#include <QRect>

/// The editor's operations. In a QRect, x is the column and y the row. Painting goes around Bomberman, the
/// exit and the bombs, and whatever falls beyond the edge is left out.
namespace playbench::maze {

/// The cells from one corner to the other, both included.
QRect areaBetween(Position first, Position second);
QRect wholeBoard(const Scenario& scenario);

/// The cells of a line in which each touches the last by a side, so that a wall drawn along it has no gaps.
std::vector<Position> lineBetween(Position from, Position to);

void paintCells(Scenario& scenario, const std::vector<Position>& cells, Tile tile);
void paintArea(Scenario& scenario, const QRect& area, Tile tile);
/// Paints all the cells of one tile that are connected to `cell`.
void floodFill(Scenario& scenario, Position cell, Tile tile);
/// Empties the area of tiles, bombs, Bomberman and the exit.
void clearArea(Scenario& scenario, const QRect& area);

/// A board of its own, made of the area's tiles and of what stands on them.
Scenario crop(const Scenario& scenario, const QRect& area);
/// Lays `piece` over the board. If it has a Bomberman or an exit, the board's own moves there.
void stamp(Scenario& scenario, const Scenario& piece, Position topLeft);
Scenario flipped(const Scenario& scenario, Qt::Orientation orientation);
/// `anchor` says which side or corner of the old board stays where it is.
Scenario resized(const Scenario& scenario, int rows, int columns, Qt::Alignment anchor);

/// -1 when the cell has none.
qsizetype bombIndexAt(const Scenario& scenario, Position cell);

} // namespace playbench::maze
