#pragma once

#include "ui/common/page/page.h"
#include "ui/maze/stage/board_editor.h"

namespace playbench::maze {

/// The Build side of the sidebar: the tools, the bombs' rules, and what acts on the whole level.
QWidget* makeMazePalette(GamePage<Scenario>& page, BoardEditor& editor);

} // namespace playbench::maze
