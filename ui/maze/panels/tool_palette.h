#pragma once

#include "ui/maze/stage/board_editor.h"

namespace playbench::maze {

/// The tiles, pieces and tools. Their keys work anywhere in `keyScope`.
QWidget* makeToolPalette(BoardEditor& editor, QWidget& keyScope);

} // namespace playbench::maze
