#pragma once

#include "core/battle/rules/replay.h"
#include "ui/common/stage/line_chart.h"
#include "ui/common/tables/table_look.h"

namespace playbench::battle {

/// Whole percentages: the search's figures are no finer.
/// "41–70%".
QString describeRange(double low, double high);

TableLook adviceLook();
TableLook reviewLook(const Scenario& scenario, const Replay& battle);
/// A step for each row of the review, and one for the result if there is one. The costliest choices are
/// flagged.
ChartData reviewChart(const Table& review, Outcome outcome);

} // namespace playbench::battle
