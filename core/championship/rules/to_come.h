#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// Whether a session is still to be run, as things stand after a round.
bool isToCome(const Scenario& season, int afterRound, int round, const Session& session);
Record recordBefore(Record record, int round);
/// What one driver would add by winning every session still to come, from pole and with the fastest lap,
/// leaving out the race of `skippedRound`.
Record cleanSweep(const Scenario& season, int afterRound, int skippedRound = -1);
Record combined(const Record& earned, const Record& added);

} // namespace playbench::championship
