#pragma once

#include "core/files/format.h"
#include "core/maze/model/scenario.h"

namespace playbench::maze {

std::vector<FormatInfo> importFormats();
/// These two are for the preview.
Message summarise(const Scenario& scenario);
Change describeChange(const Scenario& before, const Scenario& after);
/// Reads a board as text, as cells or as a Python list of lists, and Tiled's and Moving AI's maps.
/// The bombs, the markers and the rules of `open` stay where the input states none.
Result<Scenario> withBoard(Scenario open, const TextFiles& files, const ImportOptions& options);

} // namespace playbench::maze
