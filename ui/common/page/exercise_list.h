#pragma once

#include "core/common/kind.h"

class QWidget;

namespace playbench {

/// The sheet's questions. `items` must outlive the list.
QWidget* makeExerciseList(const std::vector<ExerciseItem>& items,
                          const std::function<void(const ExerciseItem&)>& onChoice);

} // namespace playbench
