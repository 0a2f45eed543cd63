#pragma once

#include "core/lawn/model/scenario.h"
#include "ui/common/document/document.h"

namespace playbench::lawn {

/// Every plant's and zombie's stats, what the shop sells, and adding the user's own.
QWidget* makeCatalogueEditor(Document<Scenario>& document);

} // namespace playbench::lawn
