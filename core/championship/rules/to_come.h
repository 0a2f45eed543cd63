#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// A session that is still to be run, with what it pays a driver. Its scale is already applied.
struct Upcoming {
    int round = 0;
    int session = 0;
    SessionType type = SessionType::Race;
    PointsByPlace points;
    Fraction pole;
    Fraction fastestLap;
    int fastestLapMaxPosition = 0;
    int payingPlaces = 0; ///< Before the scale, as the tie-break counts them.

    /// A place of 0 is no finish.
    [[nodiscard]] Fraction pointsFor(int place, bool hasPole, bool hasFastestLap) const;
    /// Adds such a result to a record that has none from a later round.
    void credit(Record& record, int place, bool hasPole, bool hasFastestLap) const;
};
using Upcomings = std::vector<Upcoming>;

/// As things stand after a round, in the order that they will be run.
Upcomings sessionsToCome(const Scenario& season, int afterRound);

Record recordBefore(Record record, int round);
/// What one driver would add by winning all of these, from pole and with the fastest lap.
Record cleanSweep(const Upcomings& sessions);
Record combined(const Record& earned, const Record& added);

} // namespace playbench::championship
