#pragma once

#include "ui/maze/stage/board_scene.h"
#include "ui/maze/stage/shrunk_board.h"

#include <QImage>

namespace playbench::maze {

/// Draws a grid by copying rows of ready-made cells, which takes the same time at any zoom and board size.
class BoardRaster {
public:
    /// `origin` is the board's corner in `image`, and `cell` the side of a cell, both in pixels. From 1 up,
    /// `cell` must be whole. Pixels beyond the board are left alone.
    void render(QImage& image, const Scene& scene, QPoint origin, double cell);

private:
    const QRgb* look(int key);

    int side_ = 0;
    View view_ = View::Plan;
    std::vector<QImage> looks_;
    std::vector<const QRgb*> pixels_; ///< Of each of `looks_`, or null until it is first needed.
    ShrunkBoard shrunk_;
};

} // namespace playbench::maze
