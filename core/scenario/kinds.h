#pragma once

#include "core/scenario/game.h"

namespace playbench {

/// Every game, in the order of the tabs.
const std::vector<Kind>& kinds();
QStringList kindNames();
/// Null when there is no such kind.
const Kind* findKind(const QString& name);

/// Every game's, in the order of the tabs.
classroom::ExerciseSheets exerciseSheets();
/// Null when there is no such sheet.
const classroom::ExerciseSheet* findExerciseSheet(const QString& id);

/// A scenario of any kind, with what was noticed while reading it.
struct AnyScenario {
    const Kind* kind = nullptr;
    std::any value;
    Problems notes;

    /// Throws std::bad_any_cast for another kind's type.
    template <class Scenario>
    [[nodiscard]] const Scenario& as() const {
        return std::any_cast<const Scenario&>(value);
    }
};

/// The notes from reading, then what the game finds doubtful.
Problems problemsOf(const AnyScenario& scenario);
/// The game's tables, then `problems`.
TableSources tablesOf(const AnyScenario& scenario, const Settings& settings = {});

} // namespace playbench
