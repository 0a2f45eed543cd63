#pragma once

#include "core/common/cell.h"

namespace playbench::battle {

/// A move of the games, which files name in English and the window in its own language. Any other name is
/// the user's own text.
Cell moveLabel(const QString& name);
/// The English name of the move that the window calls this, or else the text as it is.
QString englishMoveName(const QString& shown);

} // namespace playbench::battle
