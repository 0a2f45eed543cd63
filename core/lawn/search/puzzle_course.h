#pragma once

#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

/// Its scenario's puzzle has no words, so that a saved copy follows the window's language.
struct CoursePuzzle {
    Message title;
    Message goal;
    qint64 best = 0;
    Scenario scenario;
};

/// The puzzles that come with Playbench, each of which teaches one idea.
const std::vector<CoursePuzzle>& puzzleCourse();
/// -1 for any other puzzle.
int placeInCourse(const Scenario& scenario);

} // namespace playbench::lawn
