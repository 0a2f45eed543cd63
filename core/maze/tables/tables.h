#pragma once

#include "core/common/table.h"
#include "core/maze/search/solution.h"

namespace playbench::maze {

Problems findProblems(const Scenario& scenario);

/// Those that need no plan, with the summary first.
TableSources routeTables(const Scenario& scenario, const std::shared_ptr<const Solution>& solution);

} // namespace playbench::maze
