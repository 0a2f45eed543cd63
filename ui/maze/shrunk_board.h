#pragma once

#include "ui/maze/board_overlay.h"

#include <QImage>

namespace playbench::maze {

/// Fills `area` of the image with a board whose cells are smaller than a pixel. Every cell is counted, and a
/// little wall goes a long way, so that one that is a single cell thick still shows.
void renderShrunk(QImage& image, const QRect& area, const Grid& grid, const Overlay* overlay, QPoint origin,
                  double cell);

} // namespace playbench::maze
