#pragma once

#include "ui/championship/stage/season_editing.h"

namespace playbench::championship {

/// The list of points systems, a line on the chosen one, and the button that opens its editor.
QWidget* makeSystemPicker(SeasonDocument& document);

} // namespace playbench::championship
