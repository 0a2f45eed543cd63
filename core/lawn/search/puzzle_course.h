#pragma once

#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

/// The puzzles that come with Playbench, each of which teaches one idea.
const std::vector<CoursePuzzle<Scenario>>& puzzleCourse();
/// A fresh one, proved solvable. Beyond the easy ones, filling each lane with one kind of plant does not win.
Scenario newPuzzle(Difficulty difficulty, quint32 seed);

} // namespace playbench::lawn
