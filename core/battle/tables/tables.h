#pragma once

#include "core/battle/rules/replay.h"
#include "core/battle/search/odds.h"
#include "core/common/table.h"

namespace playbench::battle {

/// One row for each of the replay's events.
Table logTable(const Replay& replay);
Table damageTable(const Replay& replay);
Table knockoutTable(const Replay& replay);
Table oddsTable(const Replay& replay, const Simulation& simulation, const Cancelled& cancelled = {});
/// The same for each choice that the player has now.
Table moveOddsTable(const Replay& replay, const Simulation& simulation, const Cancelled& cancelled = {});

/// With `showsLikelyHit`, all the figures of a move that usually crits are of its critical hit.
Table damageTable(const Replay& replay, bool showsLikelyHit);
/// What follows "the rival" in a sentence.
Message describePlay(Policy policy);

} // namespace playbench::battle
