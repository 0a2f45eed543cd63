#pragma once

#include "ui/common/tables/results_panel.h"
#include "ui/common/widgets/notice_bar.h"
#include "ui/lawn/stage/lawn_view.h"

/// The controls that stand by the shop's and the defence's tables.
namespace playbench::lawn {

/// The number of purchases, planting the selected one, and checking a typed list.
QWidget* makeShopPanel(Document<Scenario>& document, const ResultsPanel& results, const LawnView& garden,
                       NoticeBar& notice);
/// The total against the budget, and the button that plants every line.
QWidget* makeDefencePanel(Document<Scenario>& document, const ResultsPanel& results);

} // namespace playbench::lawn
