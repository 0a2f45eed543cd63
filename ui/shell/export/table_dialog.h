#pragma once

#include "ui/common/page/page.h"

namespace playbench {

/// Shows the first rows of the table in view and how many there are, as shown or with all its data. Returns
/// the table to write, or nothing if the user cancels.
std::optional<Table> askTableToExport(Page& page);

/// Lists the tables, to tick. Returns none if the user cancels.
TableSources askTablesToExport(Page& page);

} // namespace playbench
