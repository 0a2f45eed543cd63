#pragma once

#include "ui/common/page/page.h"

namespace playbench {

/// The game's own page. A game that has none yet gets one that says so, and shows its tables.
Page* makePage(const Kind& kind);

} // namespace playbench
