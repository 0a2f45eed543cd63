#pragma once

#include "core/lawn/model/scenario.h"

namespace playbench {
class Page;
}

namespace playbench::lawn {

/// Asks for a title, a tip and a budget that can win, and writes the page's garden, unplanted, to a new file.
void saveAsPuzzle(Page& page, const Puzzle& words);

} // namespace playbench::lawn
