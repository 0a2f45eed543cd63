#pragma once

#include "core/common/kind.h"

namespace playbench::lawn {

/// C1 to C8 of the combat sheet, then T1 to T11 of the terrain sheet.
std::vector<ExerciseItem> exerciseItems();

} // namespace playbench::lawn
