#pragma once

#include "ui/championship/season_editing.h"

namespace playbench::championship {

/// A year, progress, Cancel and the source's credit. The pages go to the window's ordinary import.
QWidget* makeDownloadPanel(SeasonPage& page);

} // namespace playbench::championship
