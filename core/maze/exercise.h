#pragma once

#include "core/common/kind.h"

namespace playbench::maze {

/// The exam's items 1 to 3.
std::vector<ExerciseItem> exerciseItems();

} // namespace playbench::maze
