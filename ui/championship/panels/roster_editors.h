#pragma once

#include "ui/championship/stage/season_editing.h"
#include "ui/common/tables/record_table.h"

/// The season's lists, each a table with its buttons.
namespace playbench::championship {

QWidget* makeDriversEditor(SeasonDocument& document, NoticeBar& notice);
QWidget* makeTeamsEditor(SeasonDocument& document, NoticeBar& notice);
QWidget* makeRulingsEditor(SeasonDocument& document, NoticeBar& notice);

} // namespace playbench::championship
