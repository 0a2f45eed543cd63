#pragma once

#include "core/puzzle/puzzle.h"
#include "ui/common/page/page.h"

class QLineEdit;

namespace playbench {

inline constexpr int longestGoal = 300;

/// The fields for a puzzle's name and its tip.
std::pair<QLineEdit*, QLineEdit*> makePuzzleFields(const Puzzle& words);
/// Asks where, and writes it there. The page's own scenario stays as it is.
void savePuzzleFile(Page& page, const QString& title, const std::any& puzzle);

} // namespace playbench
