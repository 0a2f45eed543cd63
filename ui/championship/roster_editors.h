#pragma once

#include "ui/championship/season_editing.h"
#include "ui/common/record_table.h"

/// The season's lists, each a table with its buttons. They refresh themselves with the page.
namespace playbench::championship {

QWidget* makeDriversEditor(SeasonPage& page);
QWidget* makeTeamsEditor(SeasonPage& page);
QWidget* makeRulingsEditor(SeasonPage& page);

} // namespace playbench::championship
