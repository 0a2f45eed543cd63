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

/// Who is paid for pole in a session: those marked in a race, the winner of a qualifying, or nobody.
enum class PolePaid { ToMarked, ToWinner, No };
PolePaid polePaidIn(const Round& round, int session);

/// One for each of the session's results, in their order. Positions by class are scored class by class.
std::vector<Score> scoreSession(const Session& session, PolePaid pole, const PointsSystem& system);
std::vector<Score> scoreSession(const Round& round, int session, const PointsSystem& system);
/// What each result earns in its own class, even where positions are overall.
std::vector<Score> scoreByClass(const Session& session, PolePaid pole, const PointsSystem& system);

/// What each place pays, before the session's scale.
const PointsByPlace& pointsByPlace(const Session& session, const PointsSystem& system, Title title);

/// Whether the result can give its driver points, and its team.
bool isEligible(const Entry& entry);
bool isEligibleForTeam(const Entry& entry);
/// The part of a result's bonus that counts towards a title.
Fraction bonusFor(const Entry& entry, Title title);

} // namespace playbench::championship
