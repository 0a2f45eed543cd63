#pragma once

#include "core/classroom/exercise_sheet.h"

namespace playbench::battle {

/// Its spotlights' time is the number of events played, or -1 for all of them.
const classroom::ExerciseSheet& exerciseSheet();

} // namespace playbench::battle
