#pragma once

#include "core/classroom/exercise_sheet.h"

namespace playbench::detail {

/// Every game's, or one's, in the order of the tabs.
classroom::ExerciseSheets exerciseSheets(const QString& kind = {});
/// Null when there is no such sheet.
const classroom::ExerciseSheet* findExerciseSheet(const QString& id);

} // namespace playbench::detail
