#include "ui/maze/stage/board_keys.h"

#include "ui/common/look/ui_text.h"

#include <QKeyEvent>

namespace playbench::maze {

bool editWithKey(BoardEditor& editor, const Scenario& level, const BoardView& view, const QKeyEvent& key) {
    const std::optional<Position> cursor = view.cursorCell();
    const bool erases = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    const bool taps = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter ||
                      (key.key() == Qt::Key_Space && !view.followsPointer());
    if (key.matches(QKeySequence::SelectAll)) {
        editor.setTool(Tool::Select);
        editor.select(wholeBoard(level));
    } else if (key.key() == Qt::Key_Escape) {
        editor.release();
        editor.select({});
    } else if (erases && !editor.selection().isEmpty()) {
        editor.deleteSelection();
    } else if (erases && cursor) {
        editor.press(*cursor, true);
        editor.release();
    } else if (taps && cursor) {
        editor.tap(*cursor);
    } else {
        return false;
    }
    return true;
}

QList<std::pair<QString, QString>> describeBoardKeys() {
    return {{Ui::tr("Arrows"), Ui::tr("Move the cursor; with Shift, ten cells")},
            {Ui::tr("Space or Enter"), Ui::tr("Use the tool; twice for a line, rectangle or selection")},
            {Ui::tr("Delete"), Ui::tr("Erase the selection or the cell")},
            {Ui::tr("Wheel"), Ui::tr("Zoom about the pointer")},
            {Ui::tr("Space or Ctrl and drag, or the middle button"), Ui::tr("Pan")},
            {Ui::tr("Backspace"), Ui::tr("Take back a move in Play")}};
}

} // namespace playbench::maze
