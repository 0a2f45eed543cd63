#pragma once

#include "ui/championship/stage/season_clock.h"
#include "ui/common/tables/results_panel.h"

namespace playbench::championship {

/// Goes under the drivers' table, and compares the two drivers whose rows are selected.
QWidget* makeHeadToHead(ResultsPanel& results, const SeasonClock& clock);

} // namespace playbench::championship
