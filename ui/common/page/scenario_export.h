#pragma once

#include "ui/common/page/page.h"

namespace playbench {

/// An entry for each of the other programs' formats that the page's game can write.
void addExportActions(QMenu& menu, Page& page);

} // namespace playbench
