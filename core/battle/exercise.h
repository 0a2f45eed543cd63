#pragma once

#include "core/common/kind.h"

namespace playbench::battle {

/// The sheet's three items.
std::vector<ExerciseItem> exerciseItems();

} // namespace playbench::battle
