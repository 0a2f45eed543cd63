#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::championship {

inline constexpr int maxPenalties = 20;
inline constexpr int maxPenaltySeconds = 3'600;

struct RaceTime {
    qint64 millis = 0;
    int laps = 0; ///< Behind the winner.
    bool isGap = false;
    /// With `laps`: `millis` is how long after the winner it took the flag, as in "+1 lap +5.800".
    bool timesLappedCar = false;
};

/// "1:42:06.304", "+3.21", "+3,2s", "+1 lap", and the like.
std::optional<RaceTime> parseRaceTime(const QString& text);
/// As Entry::time holds it.
QString formatRaceTime(const RaceTime& time);
Message notARaceTime(const QString& text);

/// The row of the car that was first before any penalty. -1 if there is none.
int winnerOnTheRoad(const Session& session);
/// As `gapsOf`, without the penalties.
std::vector<std::optional<RaceTime>> gapsOnTheRoad(const Session& session);
/// For each result, how far behind the car that was first on the road it is, with its time penalties.
std::vector<std::optional<RaceTime>> gapsOf(const Session& session);

/// Whether a penalty stands that can move the result.
bool isPenalised(const Entry& entry);
/// Puts the penalised results back where they finished, and leaves their penalties to be applied again.
void undoPenalties(Session& session);
/// Puts the penalised results back where they finished, and moves them as their penalties now say: first the
/// retirements and disqualifications, then time, then places. The other results keep their order.
void applyPenalties(Session& session);
/// Why a time penalty may not have cost all the places that it should.
std::optional<Message> timePenaltyDoubt(const Scenario& season, const Session& session, int row);

/// For a race whose times cannot tell: makes the result's latest penalty, of time, cost the places that leave
/// it nearest to `position`.
void settleTimePenalty(Session& session, int row, int position);

/// "+5 s (track limits)".
Message describePenalty(const Penalty& penalty);

} // namespace playbench::championship
