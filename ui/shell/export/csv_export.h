#pragma once

#include "ui/common/page/page.h"

namespace playbench {

/// Both show what will be written, ask for a file name and a dialect, and report on the page.
void exportTableInView(Page& page);
/// Writes NAME-TABLE.csv for each table.
void exportAllTables(Page& page);

} // namespace playbench
