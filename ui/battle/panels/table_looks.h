#pragma once

#include "core/battle/rules/replay.h"
#include "ui/common/stage/line_chart.h"
#include "ui/common/tables/table_look.h"

/// The analysis, laid out to be read at a glance in a narrow panel.
namespace playbench::battle {

/// Each turn's number once, and the rival's doings tinted.
TableLook logLook(const Replay& replay);
/// Each least and most as one range, and each move with its owner's picture.
TableLook damageLook(const Replay& replay);
TableLook targetsLook(const Replay& replay, Side side, int member);
/// Each line's id is its move's.
ChartData knockoutChart(const Replay& replay, Side side);

} // namespace playbench::battle
