#pragma once

#include "core/common/table.h"
#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

inline constexpr int defaultRoundsLimit = 100'000;
inline constexpr int defaultPurchasesLimit = 1'000;

Table lanesTable(const Scenario& scenario);
/// At most `limit` rows for each lane.
Table roundsTable(const Scenario& scenario, qint64 limit = defaultRoundsLimit);
Table plantsTable(const Scenario& scenario);
Table matchupsTable(const Scenario& scenario);

Table shopTable(const Scenario& scenario, const Cancelled& cancelled = {});
/// At most `limit` rows for each terrain.
Table purchasesTable(const Scenario& scenario, qint64 limit = defaultPurchasesLimit);
Table defenceTable(const Scenario& scenario, const Cancelled& cancelled = {});
Table zombossTable(const Scenario& scenario);
Table queriesTable(const Scenario& scenario);

/// T9, as a sentence with its reason.
Message zombossVerdict(const Scenario& scenario, const QStringList& horde);

/// Misplaced plants, anchored at {lane, tile} from 0.
Problems findProblems(const Scenario& scenario);

Column laneColumn();
Column terrainColumn();

} // namespace playbench::lawn
