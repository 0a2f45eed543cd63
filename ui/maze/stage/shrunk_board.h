#pragma once

#include "ui/maze/stage/board_overlay.h"

#include <QImage>

namespace playbench::maze {

/// Draws a board whose cells are smaller than a pixel. Every cell is counted, and a little wall goes a long
/// way, so that one that is a single cell thick still shows. The counts are kept for the next frame.
class ShrunkBoard {
public:
    /// Fills `area` of the image.
    void render(QImage& image, const QRect& area, const Grid& grid, const SharedOverlay& overlay,
                QPoint origin, double cell);

private:
    void fillRows(int first, int last);

    Grid grid_;
    SharedOverlay overlay_;
    int side_ = 0;                        ///< Of a block, in cells.
    std::vector<std::vector<QRgb>> rows_; ///< Of blocks. One is empty until it has been in view.
};

} // namespace playbench::maze
