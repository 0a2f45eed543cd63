#pragma once

#include "core/classroom/value.h"
#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

/// The lanes and hordes as the combat sheet writes them in Haskell, or the terrain sheet in Prolog.
QString inNotation(const Scenario& scenario, playbench::classroom::Language language);

} // namespace playbench::lawn
