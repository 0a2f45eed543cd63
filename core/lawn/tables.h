#pragma once

#include "core/common/table.h"
#include "core/lawn/scenario.h"

namespace playbench::lawn {

inline constexpr int defaultRoundsLimit = 100'000;

Table lanesTable(const Scenario& scenario);
/// At most `limit` rows for each lane.
Table roundsTable(const Scenario& scenario, qint64 limit = defaultRoundsLimit);
Table plantsTable(const Scenario& scenario);
Table matchupsTable(const Scenario& scenario);

/// Misplaced plants, anchored at {lane, tile} from 0.
Problems findProblems(const Scenario& scenario);

Column laneColumn();
Column terrainColumn();

} // namespace playbench::lawn
