#include "core/maze/model/scenario.h"

namespace playbench::maze {

Message describePosition(Position cell) {
    return Message::tr("row %1, column %2 (x = %2, y = %1)").with(cell.row, cell.column);
}

Message obstruction(const Grid& grid, Position cell) {
    if (!grid.contains(cell))
        return Message::tr("row %1, column %2 is outside the board of %3 rows and %4 columns")
            .with(cell.row, cell.column, grid.rows(), grid.columns());
    if (grid.at(cell) == Tile::Empty)
        return {};
    return (grid.at(cell) == Tile::Brick ? Message::tr("row %1, column %2 is brick")
                                         : Message::tr("row %1, column %2 is concrete"))
        .with(cell.row, cell.column);
}

} // namespace playbench::maze
