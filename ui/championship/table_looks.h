#pragma once

#include "ui/championship/season_editing.h"

namespace playbench::championship {

/// Gives the page's result tables their team colours, the grid its colours and key, and hides columns that
/// say nothing.
void dressTables(SeasonPage& page);

} // namespace playbench::championship
