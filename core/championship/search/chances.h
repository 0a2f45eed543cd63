#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

struct TitleChances {
    std::vector<double> byDriver; ///< In the season's order of drivers.
    int simulations = 0;          ///< 0 when there was nothing left to simulate.
};

/// Plays the sessions left many times, with a fixed seed, and scores each ending by the season's rules.
///
/// In each session, a driver is absent as often as they have been, and retires as often as the whole field
/// has: a driver's own few retirements are mostly luck, and predict worse. Otherwise they repeat one of their
/// own finishes, and the field is put in the order of those. A finish that is drawn becomes likelier for the
/// rest of that ending, since a few races say little about a driver's true form.
///
/// A chance is exactly 0 only for those who cannot win, and exactly 1 only once the title is settled.
TitleChances titleChances(const Scenario& season, int afterRound = wholeSeason,
                          const Cancelled& cancelled = {});

} // namespace playbench::championship
