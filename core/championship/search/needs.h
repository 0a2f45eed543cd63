#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// What one driver who can still win the title has to do.
struct Need {
    int driver = 0;
    /// The final total that no rival could match. None if it is out of their reach. It is not given as points
    /// to add, since a dropped round may come to count.
    std::optional<Fraction> points;
    bool mustExceed = false; ///< With exactly `points`, a rival could still win the tie-break.
    /// Whether winning every race and sprint would do, with a rival second each time and taking all else.
    bool isWinningEnough = false;
    /// The first round, from 0, after which they could be champion: winning all until then, as the rivals
    /// score nothing.
    std::optional<int> earliestRound;
};

/// In the order of the standings, for the first `most` of those who can win.
std::vector<Need> titleNeeds(const Scenario& season, int afterRound, size_t most);

} // namespace playbench::championship
