#pragma once

#include "core/championship/model/scenario.h"

/// What an organiser does to one session's results, and to the rulings.
namespace playbench::championship {

/// The season's drivers who have no result in the session, but for those who have left.
QList<Driver> absentDrivers(const Scenario& season, const Session& session);

/// Those who are likely to race in a round, in the order of the standings: all who were in the last three
/// rounds run, and reserves only if they have a seat.
QList<Driver> expectedDrivers(const Scenario& season, int round);

// In the next three, a `row` past the results stands for an absent driver, and `entry` is the row's result.

/// Editing an absent driver enters them, in last place. A bonus or penalty alone must not bring a place's
/// points with it, so that makes a non-starter.
void putResult(Session& session, int row, Entry entry);
/// `text` is a place, "=3" to share third place's car, a status, or nothing to take the result out.
std::optional<Problem> setPosition(Session& session, int row, Entry entry, const QString& text);
/// Moves the result to the row `to`, and returns the row that it ends up in. A retirement stays one only
/// among other retirements.
int moveResult(Session& session, int row, Entry entry, int to);

/// Numbers the places from 1 with none missing.
void closeGaps(Session& session);

/// In a session with positions by class, the result goes last in its new class.
void setClass(Session& session, int row, Entry entry, const QString& carClass);

/// Takes points at once, as a ruling of the round. With `fromTeam`, from the result's team too.
void addPointsPenalty(Scenario& season, int round, const Entry& entry, Fraction points, const QString& reason,
                      bool fromTeam, int licencePoints = 0);
/// Each driver who is in every round but one, with that round, unless the absence is known. A reserve is
/// never missing, and nor is a driver who has left, or whose team had a reserve that day.
std::vector<std::pair<int, int>> doubtfulAbsences(const Scenario& season);

/// Puts a ruling at `row`, which may be one past the last. Where its action needs a subject or a round that
/// it lacks, it gets the season's first. A new one applies at once, from the last round run.
void putRuling(Scenario& season, int row, Ruling ruling);

} // namespace playbench::championship
