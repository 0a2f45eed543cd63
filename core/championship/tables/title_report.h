#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// All that there is to say about the titles after a round, the short way.
struct TitleReport {
    Message heading;
    /// Those who can still win: `driver`, `points`, `chance` and `max_points`.
    Table contenders;
    std::vector<Message> sentences;
    std::vector<Message> assumptions;
};

TitleReport titleReport(const Scenario& season, int afterRound, const Cancelled& cancelled = {});

/// "62%". What is possible is never "0%", and what is not certain never "100%".
QString roughChance(double chance);

} // namespace playbench::championship
