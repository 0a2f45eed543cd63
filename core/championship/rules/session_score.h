#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::championship {

/// What one entry earns.
struct Score {
    int place = 0; ///< Its position after `skip` has moved it up; 0 when it takes no part in tie-breaks.
    Fraction points;
    Fraction teamPoints;
    bool pays = false;         ///< The driver got points for the place itself.
    bool paysTeam = false;     ///< The team did.
    bool isTeamFinish = false; ///< It stands for its car in the teams' tie-break.
};

/// One for each of the session's results, in their order.
std::vector<Score> scoreSession(const Session& session, SessionType type, const PointsSystem& system);

/// Whether the result can give its driver points.
bool isEligible(const Entry& entry);

} // namespace playbench::championship
