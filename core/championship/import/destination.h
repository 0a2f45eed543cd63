#pragma once

#include "core/championship/import/formats.h"

namespace playbench::championship {

/// Where a single race goes.
struct Destination {
    int round = 0; ///< From 0. It may be one past the last.
    SessionType type = SessionType::Race;
    int ordinal = 1; ///< 2 for the round's second session of that type.
};
/// The first race that is still to be run in `nextRound`.
Destination nextRace(const Scenario& season);
/// By the setting `round`, or else `usual`. It offers the choice to the preview.
Result<int> roundOf(const Scenario& season, int usual, const ImportOptions& options);
/// By the settings `round` and `session`, or else `usual`. It offers the choice to the preview.
Result<Destination> destinationOf(const Scenario& season, Destination usual, const ImportOptions& options);

} // namespace playbench::championship
