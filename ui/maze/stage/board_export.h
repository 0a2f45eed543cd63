#pragma once

#include "ui/maze/stage/board_panes.h"

namespace playbench::maze {

/// What the panes show, each board at up to 64 pixels a cell and 4,096 a side.
QImage imageOf(const BoardPanes& panes);
/// The level as a problem to solve: with rulers, the rules' figures and the ticks that the bombs are set for.
QImage worksheetImage(const Scenario& level);

} // namespace playbench::maze
