#pragma once

#include "core/classroom/exercise_sheet.h"

namespace playbench::championship {

/// Its spotlights' places are {driver}. At time 0 they show the races, and at 1 the points.
const classroom::ExerciseSheet& exerciseSheet();

} // namespace playbench::championship
