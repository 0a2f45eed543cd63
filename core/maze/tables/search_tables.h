#pragma once

#include "core/maze/search/plan.h"
#include "core/maze/search/search_trace.h"

namespace playbench::maze {

using SharedProspect = std::shared_ptr<const Prospect>;

/// For the screen: `blasts` with a row for each bomb.
Table bombsTable(const Scenario& level);

/// All the game's tables. `solution` and `prospect` may be null, and save working them out again.
TableSources allTables(const Scenario& level, const std::shared_ptr<const Solution>& solution,
                       const SharedProspect& prospect, Algorithm algorithm);

} // namespace playbench::maze
