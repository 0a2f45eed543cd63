#pragma once

#include "core/puzzle/puzzle.h"
#include "core/scenario/kinds.h"

namespace playbench {

/// What the shared code needs to know of a game that has puzzles.
struct PuzzleGame {
    struct Lesson {
        Message title;
        AnyScenario scenario;
    };

    QString idPrefix; ///< Of its tiles in the Library.
    std::vector<Lesson> course;
    std::function<AnyScenario(Difficulty, quint32 seed)> makeNew;
    std::function<std::optional<Puzzle>(const AnyScenario&)> puzzleOf;
    /// The same for two that pose the same problem. Stars are kept by it.
    std::function<QString(const AnyScenario&)> keyOf;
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
        game.course.push_back({puzzle.title, {kind, puzzle.scenario}});
    return game;
}

} // namespace playbench
