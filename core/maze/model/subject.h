#pragma once

#include "core/maze/model/grid.h"

#include <optional>

namespace playbench::maze {

/// What a row of a maze table, or a cell of a matrix, is about.
struct Subject {
    std::optional<Position> cell;
    std::optional<int> tick; ///< Of the plan.
    std::optional<qint64> searchStep;
};

} // namespace playbench::maze
