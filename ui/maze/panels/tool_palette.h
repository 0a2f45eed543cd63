#pragma once

#include "ui/maze/stage/board_editor.h"

namespace playbench::maze {

struct ToolPalette {
    QWidget* pieces; ///< What to put down.
    QWidget* tools;  ///< How to draw it.
};

/// The tiles, pieces and tools. Their keys work anywhere in `keyScope`.
ToolPalette makeToolPalette(BoardEditor& editor, QWidget& keyScope);

} // namespace playbench::maze
