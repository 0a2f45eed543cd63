#pragma once

#include "core/maze/model/scenario.h"

namespace playbench::maze {

/// The levels that come with Playbench, each of which teaches one idea.
const std::vector<CoursePuzzle<Scenario>>& puzzleCourse();
/// The same for two levels that pose the same problem, whatever they are called.
QString puzzleKey(Scenario level);
/// A fresh one, whose shortest plan is proved. Beyond the easy ones, digging straight for the exit, a brick
/// at a time, runs out of ticks.
Scenario newPuzzle(Difficulty difficulty, quint32 seed);

} // namespace playbench::maze
