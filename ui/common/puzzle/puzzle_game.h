#pragma once

#include "core/puzzle/puzzle.h"
#include "core/scenario/kinds.h"

namespace playbench {

/// What the shared code needs to know of a game that has puzzles.
struct PuzzleGame {
    struct Lesson {
        Message title;
        Message goal;
        AnyScenario scenario;
        QString key;
    };

    QString idPrefix; ///< Of its tiles in the Library.
    std::vector<Lesson> course;
    std::function<AnyScenario(Difficulty, quint32 seed)> makeNew;
    std::function<std::optional<Puzzle>(const AnyScenario&)> puzzleOf;
    /// The same for two that pose the same problem. Stars are kept by it.
    std::function<QString(const AnyScenario&)> keyOf;

    /// -1 for one that is not in it.
    [[nodiscard]] int placeInCourse(const AnyScenario& scenario) const;
    /// Its own words or, if it has no title and is one of the course, the course's.
    [[nodiscard]] QString goalOf(const AnyScenario& scenario) const;
};

/// `puzzleKey` is found in the scenario's own namespace.
template <class Scenario>
PuzzleGame makePuzzleGame(const Kind* kind, const QString& idPrefix,
                          const std::vector<CoursePuzzle<Scenario>>& course,
                          Scenario (*makeNew)(Difficulty, quint32)) {
    PuzzleGame game{
        idPrefix,
        {},
        [=](Difficulty difficulty, quint32 seed) { return AnyScenario{kind, makeNew(difficulty, seed)}; },
        [](const AnyScenario& scenario) { return scenario.as<Scenario>().puzzle; },
        [](const AnyScenario& scenario) { return puzzleKey(scenario.as<Scenario>()); }};
    for (const CoursePuzzle<Scenario>& puzzle : course)
        game.course.push_back(
            {puzzle.title, puzzle.goal, {kind, puzzle.scenario}, puzzleKey(puzzle.scenario)});
    return game;
}

} // namespace playbench
