#pragma once

#include "core/common/kind.h"
#include "core/maze/scenario.h"

namespace playbench::maze {

Likeness recognise(const TextFiles& files, const ImportOptions& options);
/// Reads a board as text, as cells or as a Python list of lists, and Tiled's and Moving AI's maps.
Result<Scenario> importMaze(const TextFiles& files, const ImportOptions& options);

} // namespace playbench::maze
