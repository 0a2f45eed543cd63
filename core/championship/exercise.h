#pragma once

#include "core/common/kind.h"

namespace playbench::championship {

/// The exam's items 4 and 5.
std::vector<ExerciseItem> exerciseItems();

} // namespace playbench::championship
