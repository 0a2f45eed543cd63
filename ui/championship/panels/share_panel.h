#pragma once

#include "ui/championship/stage/season_clock.h"
#include "ui/championship/stage/season_editing.h"

namespace playbench::championship {

/// A picture or a chat message of the standings, a race or the grid, as of the header's round.
QWidget* makeSharePanel(SeasonDocument& document, const SeasonClock& clock);

} // namespace playbench::championship
