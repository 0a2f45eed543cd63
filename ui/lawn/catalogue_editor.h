#pragma once

#include "core/lawn/scenario.h"
#include "ui/common/page.h"

namespace playbench::lawn {

/// Every plant's and zombie's stats, what the shop sells, and adding the user's own.
QWidget* makeCatalogueEditor(GamePage<Scenario>& page);

} // namespace playbench::lawn
