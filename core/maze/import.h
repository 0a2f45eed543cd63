#pragma once

#include "core/common/kind.h"
#include "core/maze/scenario.h"

namespace playbench::maze {

Likeness recognise(const TextFiles& files, const ImportOptions& options);
/// Reads the matrix as CSV, as text or as a Python list of lists, and Moving AI maps.
Result<Scenario> importMaze(const TextFiles& files, const ImportOptions& options);

} // namespace playbench::maze
