#pragma once

#include "ui/maze/stage/board_editor.h"
#include "ui/maze/stage/board_view.h"

namespace playbench::maze {

/// Does what a key means under Build. False if it means nothing.
bool editWithKey(BoardEditor& editor, const Scenario& level, const BoardView& view, const QKeyEvent& key);
/// Each key with what it does, for the list of shortcuts.
QList<std::pair<QString, QString>> describeBoardKeys();

} // namespace playbench::maze
