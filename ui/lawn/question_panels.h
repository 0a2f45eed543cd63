#pragma once

#include "ui/common/page.h"
#include "ui/lawn/lawn_view.h"

/// The controls that stand by the shop's and the defence's tables.
namespace playbench::lawn {

/// The number of purchases, planting the selected one, and checking a typed list.
QWidget* makeShopPanel(GamePage<Scenario>& page, LawnView& garden);
/// The total against the budget, and the button that plants every line.
QWidget* makeDefencePanel(GamePage<Scenario>& page);

} // namespace playbench::lawn
