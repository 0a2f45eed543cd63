#pragma once

#include "core/maze/tables/search_tables.h"

#include <QSize>

#include <memory>

namespace playbench::maze {

/// What is drawn over the board.
enum class View { Plan, Route, Distances, Searches, Nothing };

/// Beyond this, a number for every cell takes too much memory and time.
inline constexpr qint64 mostTracedCells = qint64{1024} * 1024;

/// An answer laid out cell by cell, so that painting costs what is in view and not the length of a route.
struct Overlay {
    /// The low four bits say in which of `directions` the line leaves the cell.
    enum Mark : quint8 { RouteBits = 15, Cracked = 16, Blasted = 32, Unbreakable = 64 };
    /// Shades from 1 to heatShades go from near to far.
    static constexpr quint8 heatShades = 24;
    static constexpr quint8 reachableShade = heatShades + 1;
    /// A search's shades come in fives: one for each direction that it came by, and one for the start.
    static constexpr quint8 visitedShade = reachableShade + 1;
    static constexpr quint8 frontierShade = visitedShade + 5;
    static constexpr int shadeCount = frontierShade + 5;

    struct Badge {
        Position cell;
        QString text;
    };

    View view = View::Nothing;
    QSize size; ///< Columns by rows.
    std::vector<quint8> marks;
    std::vector<quint8> shades; ///< Empty when nothing is shaded.
    Route line;
    std::vector<Position> unbreakable;
    std::vector<Badge> drops;
    std::vector<Badge> waits;
    std::vector<Badge> shelters; ///< Where he stands as each of his bombs goes off.
    QList<Bomb> bombs;           ///< The placed ones, with the ticks at which they go off under the plan.
    bool hasBlasts = false;

    SharedProspect prospect;                       ///< Of the plan.
    std::shared_ptr<const Solution> solution;      ///< Of the route.
    std::optional<std::pair<Position, int>> death; ///< Where and when the route kills.
    std::vector<int> steps;                        ///< To each cell of the distances. Empty on a huge board.
    int farthest = 0;                              ///< The steps that the last heat shade stands for.
    std::vector<SearchTrace> searches;             ///< Empty on a huge board, or without both markers.

    [[nodiscard]] size_t indexOf(Position cell) const {
        return (static_cast<size_t>(cell.row) * size.width()) + cell.column;
    }
};
using SharedOverlay = std::shared_ptr<const Overlay>;

SharedOverlay makeOverlay(const Scenario& level, View view, const Cancelled& cancelled = {},
                          const Searching& searching = {});
/// One of an overlay's searches, once it has looked at `count` cells.
SharedOverlay searchAfter(const Overlay& overlay, const SearchTrace& search, qint64 count);

} // namespace playbench::maze
