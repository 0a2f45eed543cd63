#pragma once

#include "core/maze/search/plan.h"

#include <map>

namespace playbench::maze {

/// What a drawing of a plan shows.
struct PlanMarks {
    Route line;
    std::map<Position, int> waits;  ///< In ticks. That he waits for his own bomb goes without saying.
    std::vector<Position> shelters; ///< Where he is as each of his bombs goes off.
    /// The level's bombs, each with the tick at which it goes off under this plan, or would after he has
    /// left.
    QList<Bomb> bombs;
};

PlanMarks marksOf(const Scenario& level, const Plan& plan);

} // namespace playbench::maze
