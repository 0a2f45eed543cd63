#pragma once

#include "core/championship/scenario.h"
#include "core/common/kind.h"

namespace playbench::championship {

Likeness recognise(const TextFiles& files, const ImportOptions& options);
/// Several files make one season.
Result<Scenario> importSeason(const TextFiles& files, const ImportOptions& options);

} // namespace playbench::championship
