#pragma once

#include "core/battle/rules/replay.h"

namespace playbench::battle {

/// Who is on the field for each side at the start of each turn, that which is yet to be played included.
Table positionsTable(const Replay& replay);

} // namespace playbench::battle
