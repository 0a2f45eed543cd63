#pragma once

#include "core/championship/model/scenario.h"

/// Finding, adding and naming the sessions of a round.
namespace playbench::championship {

/// The index of the round's first session of a type or, with `ordinal` 2, its second. -1 if there is none.
int findSession(const Round& round, SessionType type, int ordinal = 1);
/// The same, but adds sessions until there is one.
int ensureSession(Round& round, SessionType type, int ordinal = 1);
/// 2 for the round's second race, or its second sprint.
int ordinalOf(const Round& round, int session);
int countSessions(const Round& round, SessionType type);
/// Returns its index. A race goes last, a sprint before the last race, and a qualifying before the first race
/// that has none.
int addSession(Round& round, SessionType type);
/// The round's races, without its sprints and qualifyings.
QList<Session> racesOf(const Round& round);

/// "race", "sprint" or "race2", as the setting `session` and the grid's columns have it.
QString sessionKey(SessionType type, int ordinal);
/// Its own name, or else "Sprint", "Race 2" and so on.
Message sessionName(const Round& round, int session);
/// "Spa", or "Spa: Race 2" where the round's name and the session's type would not tell which is meant.
Message raceName(const Round& round, int session);
/// "Round 9 (Alemania)". `round` counts from 0.
Message describeRound(const Scenario& season, int round);
/// The same, followed by the session's name unless it is the round's one race.
Message describeSession(const Scenario& season, int round, int session);

/// The qualifying that gives a race its pole: the last one since the race before. -1 if there is none.
int qualifyingFor(const Round& round, int race);
/// Whether that qualifying has been run. The marks on the race's own results are then ignored.
bool takesPoleFromQualifying(const Round& round, int race);
/// Whether the session is some race's `qualifyingFor`.
bool givesPole(const Round& round, int session);
bool hasPole(const Round& round, int session, const Entry& entry);

/// Whether results are still expected. An empty sprint or qualifying is passed over once a later race is run.
bool isAwaited(const Round& round, int session);

} // namespace playbench::championship
