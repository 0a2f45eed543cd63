#pragma once

#include "core/maze/model/scenario.h"
#include "ui/common/page/page.h"

namespace playbench::maze {

QList<TableEntry> listTables(Mode mode, const Scenario& level);
/// The exam's figures are shown under Exercise alone.
TableLook summaryLook(Mode mode);

} // namespace playbench::maze
