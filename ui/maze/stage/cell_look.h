#pragma once

#include "ui/maze/stage/board_overlay.h"

#include <QImage>

namespace playbench::maze {

/// All that decides how a cell of the board is painted.
struct CellLook {
    Tile tile = Tile::Empty;
    bool isDark = false; ///< Of the floor's chequer.
    int marks = 0;
    int shade = 0;
};

/// Below this many pixels the art is only noise, and flat colours read better.
inline constexpr int smallestSprite = 7;
inline const QColor dangerColour(0xc81e1e);
inline const QColor unbreakableColour(0x46005a);

/// The overlays differ in lightness or in pattern as well as in hue, so that they read without colour.
QColor lineColour(View view);
QColor shadeColour(int shade);
QImage paintLook(const CellLook& look, int side, View view);

} // namespace playbench::maze
