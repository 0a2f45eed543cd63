#pragma once

#include "core/common/table.h"
#include "core/maze/solution.h"

namespace playbench::maze {

/// `solution` saves solving again; without it, each table that needs one solves for itself.
TableSources tables(const Scenario& scenario, const std::shared_ptr<const Solution>& solution = {});
Problems findProblems(const Scenario& scenario);

namespace detail {
/// Those that need no plan, with the summary first.
TableSources routeTables(const Scenario& scenario, const std::shared_ptr<const Solution>& solution);
} // namespace detail

} // namespace playbench::maze
