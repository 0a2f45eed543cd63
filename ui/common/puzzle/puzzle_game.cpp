#include "ui/common/puzzle/puzzle_game.h"

#include "ui/common/puzzle/puzzle_file.h"

namespace playbench {

int PuzzleGame::placeInCourse(const AnyScenario& scenario) const {
    const auto found = std::ranges::find(course, keyOf(scenario), &Lesson::key);
    return found == course.end() ? -1 : static_cast<int>(found - course.begin());
}

QString PuzzleGame::goalOf(const AnyScenario& scenario) const {
    const std::optional<Puzzle> puzzle = puzzleOf(scenario);
    if (!puzzle)
        return {};
    const int place = puzzle->title.isEmpty() ? placeInCourse(scenario) : -1;
    return place >= 0 ? course[place].goal.translated() : puzzle->goal.simplified().left(longestGoal);
}

} // namespace playbench
