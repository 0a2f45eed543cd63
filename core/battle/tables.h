#pragma once

#include "core/battle/replay.h"
#include "core/common/table.h"

namespace playbench::battle {

/// One row for each of the replay's events.
Table logTable(const Replay& replay);
Table damageTable(const Replay& replay);

} // namespace playbench::battle
