#pragma once

#include "core/maze/solution.h"

#include <QImage>

#include <memory>

namespace playbench::maze {

/// A solution laid out cell by cell, so that painting costs what is in view and not the length of a route.
struct Overlay {
    /// The low four bits say in which of `directions` the route leaves the cell.
    enum Mark : quint8 { RouteBits = 15, Cracked = 16, Blasted = 32, Unbreakable = 64 };
    /// Shades from 1 to heatShades go from near to far.
    static constexpr quint8 heatShades = 24;
    static constexpr quint8 reachableShade = heatShades + 1;

    std::shared_ptr<const Solution> solution;
    QSize size; ///< Columns by rows.
    std::vector<quint8> marks;
    std::vector<quint8> shades; ///< Empty when nothing is shaded.
    std::vector<int> steps;     ///< To each shaded cell. Empty without the heat map, or on a huge board.
    int farthest = 0;           ///< The steps that the last heat shade stands for.
};

Overlay makeOverlay(const Scenario& scenario, bool showsHeat, const Cancelled& cancelled);

QColor routeColour(bool needsBombs);
QColor shadeColour(int shade);

/// Draws a grid by copying rows of ready-made cells, which takes the same time at any zoom and board size.
class BoardRaster {
public:
    /// `origin` is the board's corner in `image`, and `cell` the side of a cell, both in pixels. From 1 up,
    /// `cell` must be whole. Pixels beyond the board are left alone. `overlay` may be null.
    void render(QImage& image, const Grid& grid, const Overlay* overlay, QPoint origin, double cell,
                quint8 hiddenMarks = 0);

private:
    const QRgb* look(int key);
    void plotRoute(QImage& image, const Route& route, QPoint origin, double cell) const;

    int side_ = 0;
    bool needsBombs_ = false;
    std::vector<QImage> looks_;
    std::vector<const QRgb*> pixels_; ///< Of each of `looks_`, or null until it is first needed.
};

} // namespace playbench::maze
