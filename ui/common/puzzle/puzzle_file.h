#pragma once

#include "core/puzzle/puzzle.h"
#include "ui/common/page/page.h"

class QDialog;
class QDialogButtonBox;
class QLineEdit;

namespace playbench {

inline constexpr int longestGoal = 300;

/// The fields for a puzzle's name and its tip.
std::pair<QLineEdit*, QLineEdit*> makePuzzleFields(const Puzzle& words);
/// Save, Add to a pack and Cancel, which close the dialog.
QDialogButtonBox* makePuzzleButtons(QDialog* dialog);
/// Asks where, and writes it there, as the dialog's button said. The page's own scenario stays as it is.
/// False if no file was chosen.
bool savePuzzleFile(Page& page, const QDialog& dialog, const QString& title, const std::any& puzzle);

} // namespace playbench
