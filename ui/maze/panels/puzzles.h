#pragma once

#include "core/maze/search/plan.h"
#include "ui/common/page/page.h"
#include "ui/common/puzzle/puzzle_game.h"

namespace playbench::maze {

const PuzzleGame& puzzleGame();
/// Asks for its words and its file. It refuses a level whose par is not proved.
void saveAsPuzzle(Page& page, Scenario level, const Prospect* prospect);

} // namespace playbench::maze
