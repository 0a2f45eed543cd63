#include "core/maze/model/edits.h"

#include <algorithm>

namespace playbench::maze {
namespace {

bool isIn(const QRect& area, Position cell) {
    return area.contains(cell.column, cell.row);
}

void emptyUnderPieces(Scenario& scenario) {
    for (const std::optional<Position>& marker : {scenario.start, scenario.exit})
        if (marker)
            scenario.grid.set(*marker, Tile::Empty);
    for (const Bomb& bomb : std::as_const(scenario.bombs))
        scenario.grid.set(bomb.position, Tile::Empty);
}

/// Moves Bomberman, the exit and the bombs, and drops those that `move` gives no cell.
template <class Move>
void movePieces(Scenario& scenario, Move move) {
    for (std::optional<Position>* marker : {&scenario.start, &scenario.exit})
        if (*marker)
            *marker = move(**marker);
    QList<Bomb> kept;
    for (const Bomb& bomb : std::as_const(scenario.bombs))
        if (const std::optional<Position> cell = move(bomb.position))
            kept << Bomb{*cell, bomb.delay, bomb.unknown, bomb.range};
    scenario.bombs = kept;
}

/// Calls `change(row, tiles)` for each of the area's rows, and writes the row back.
template <class Change>
void changeRows(Grid& grid, const QRect& area, Change change) {
    std::vector<Tile> tiles(grid.columns());
    for (int row = area.top(); row <= area.bottom() && !area.isEmpty(); ++row) {
        grid.readRow(row, tiles.data());
        change(row, tiles);
        grid.writeRow(row, tiles.data());
    }
}

} // namespace

QRect areaBetween(Position first, Position second) {
    return {QPoint(std::min(first.column, second.column), std::min(first.row, second.row)),
            QPoint(std::max(first.column, second.column), std::max(first.row, second.row))};
}

QRect wholeBoard(const Scenario& scenario) {
    return {0, 0, scenario.grid.columns(), scenario.grid.rows()};
}

std::vector<Position> lineBetween(Position from, Position to) {
    const qint64 rows = std::abs(to.row - from.row);
    const qint64 columns = std::abs(to.column - from.column);
    std::vector<Position> cells{from};
    for (qint64 down = 0, across = 0; down < rows || across < columns;) {
        // Step whichever way has its next cell boundary nearer along the line.
        const bool goesAcross = (2 * across + 1) * rows < (2 * down + 1) * columns;
        ++(goesAcross ? across : down);
        cells.push_back(cells.back() + (goesAcross ? Position{0, to.column > from.column ? 1 : -1}
                                                   : Position{to.row > from.row ? 1 : -1, 0}));
    }
    return cells;
}

void paintCells(Scenario& scenario, const std::vector<Position>& cells, Tile tile) {
    for (const Position cell : cells)
        scenario.grid.set(cell, tile);
    emptyUnderPieces(scenario);
}

void paintArea(Scenario& scenario, const QRect& area, Tile tile) {
    const QRect inside = area & wholeBoard(scenario);
    changeRows(scenario.grid, inside, [&](int, std::vector<Tile>& tiles) {
        std::fill_n(tiles.begin() + inside.left(), inside.width(), tile);
    });
    emptyUnderPieces(scenario);
}

void floodFill(Scenario& scenario, Position cell, Tile tile) {
    Grid& grid = scenario.grid;
    const Tile replaced = grid.at(cell);
    if (!grid.contains(cell) || replaced == tile)
        return;
    const auto matches = [&](Position at) { return grid.contains(at) && grid.at(at) == replaced; };
    // A row at a time, remembering one cell of each stretch above and below.
    for (std::vector<Position> seeds{cell}; !seeds.empty();) {
        Position at = seeds.back();
        seeds.pop_back();
        if (!matches(at))
            continue;
        while (matches({at.row, at.column - 1}))
            --at.column;
        for (std::array<bool, 2> isInStretch{}; matches(at); ++at.column) {
            grid.set(at, tile);
            for (const int side : {0, 1}) {
                const Position beside{at.row + 2 * side - 1, at.column};
                if (!std::exchange(isInStretch[side], matches(beside)) && isInStretch[side])
                    seeds.push_back(beside);
            }
        }
    }
    emptyUnderPieces(scenario);
}

void clearArea(Scenario& scenario, const QRect& area) {
    movePieces(scenario,
               [&area](Position cell) { return isIn(area, cell) ? std::nullopt : std::optional(cell); });
    paintArea(scenario, area, Tile::Empty);
}

Scenario crop(const Scenario& scenario, const QRect& area) {
    Scenario piece{.grid = Grid(area.height(), area.width()),
                   .range = scenario.range,
                   .fuse = scenario.fuse,
                   .unknown = scenario.unknown,
                   .bombsAllowed = scenario.bombsAllowed,
                   .ticksAllowed = scenario.ticksAllowed,
                   .puzzle = scenario.puzzle};
    stamp(piece, scenario, {-area.top(), -area.left()});
    return piece;
}

void stamp(Scenario& scenario, const Scenario& piece, Position topLeft) {
    const QRect area = wholeBoard(piece).translated(topLeft.column, topLeft.row) & wholeBoard(scenario);
    movePieces(scenario,
               [&area](Position cell) { return isIn(area, cell) ? std::nullopt : std::optional(cell); });
    std::vector<Tile> source(piece.grid.columns());
    changeRows(scenario.grid, area, [&](int row, std::vector<Tile>& tiles) {
        piece.grid.readRow(row - topLeft.row, source.data());
        std::copy_n(source.begin() + (area.left() - topLeft.column), area.width(),
                    tiles.begin() + area.left());
    });
    Scenario placed = piece;
    movePieces(placed, [&](Position cell) {
        return isIn(area, cell + topLeft) ? std::optional(cell + topLeft) : std::nullopt;
    });
    scenario.start = placed.start ? placed.start : scenario.start;
    scenario.exit = placed.exit ? placed.exit : scenario.exit;
    scenario.bombs += placed.bombs;
}

Scenario flipped(const Scenario& scenario, Qt::Orientation orientation) {
    const Position last{scenario.grid.rows() - 1, scenario.grid.columns() - 1};
    const bool isSideways = orientation == Qt::Horizontal;
    Scenario mirror = scenario;
    changeRows(mirror.grid, wholeBoard(scenario), [&](int row, std::vector<Tile>& tiles) {
        if (isSideways)
            std::ranges::reverse(tiles);
        else
            scenario.grid.readRow(last.row - row, tiles.data());
    });
    movePieces(mirror, [&](Position cell) {
        return std::optional(isSideways ? Position{cell.row, last.column - cell.column}
                                        : Position{last.row - cell.row, cell.column});
    });
    return mirror;
}

Scenario resized(const Scenario& scenario, int rows, int columns, Qt::Alignment anchor) {
    const auto offset = [anchor](int lost, Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return anchor.testFlag(start) ? 0 : anchor.testFlag(end) ? lost : lost / 2;
    };
    return crop(scenario,
                {offset(scenario.grid.columns() - columns, Qt::AlignLeft, Qt::AlignRight),
                 offset(scenario.grid.rows() - rows, Qt::AlignTop, Qt::AlignBottom), columns, rows});
}

qsizetype bombIndexAt(const Scenario& scenario, Position cell) {
    const auto found = std::ranges::find(scenario.bombs, cell, &Bomb::position);
    return found == scenario.bombs.end() ? -1 : found - scenario.bombs.begin();
}

} // namespace playbench::maze
