#pragma once

#include "core/classroom/exercise_sheet.h"

namespace playbench::maze {

/// Its spotlights' places are {row, column}.
const classroom::ExerciseSheet& exerciseSheet();

} // namespace playbench::maze
