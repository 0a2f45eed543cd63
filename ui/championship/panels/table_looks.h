#pragma once

#include "ui/championship/stage/season_clock.h"
#include "ui/common/tables/results_panel.h"

namespace playbench::championship {

/// Gives the result tables their team colours, the grid its colours and key, and hides columns that
/// say nothing.
void dressTables(ResultsPanel& results, const SeasonDocument& document, const SeasonClock& clock);

} // namespace playbench::championship
