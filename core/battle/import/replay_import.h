#pragma once

#include "core/battle/model/scenario.h"
#include "core/files/format.h"

namespace playbench::battle {

FormatInfo replayFormat();

/// Reads teams, a replay, or a replay and its teams: into `open` if there is one. A replay takes its place.
Result<Scenario> importFiles(std::optional<Scenario> open, const TextFiles& files,
                             const ImportOptions& options);

} // namespace playbench::battle
