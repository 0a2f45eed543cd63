#pragma once

#include "core/championship/model/scenario.h"

/// Changes to a season that must keep several of its parts in step. Callers check the limits.
namespace playbench::championship {

/// These two return the id of the one with this name, whatever its case and accents, adding one if there is
/// none. An empty team name gives an empty id.
QString driverNamed(Scenario& season, const QString& name);
QString teamNamed(Scenario& season, const QString& name);
void addRound(Scenario& season, const QString& name);

/// Adds the other season's drivers. Those already here take whatever number, country and usual team it gives
/// them.
void addDrivers(Scenario& season, const Scenario& other);
/// Also gives the team to those of the driver's results that have none.
void setUsualTeam(Scenario& season, int driver, const QString& team);
/// Gives a result to another driver. It keeps its team and number, and takes theirs where it has none.
void reassign(Entry& entry, const Driver& driver);
/// Reassigns all of one driver's results and rulings to another, and removes the first.
void mergeDrivers(Scenario& season, const QString& from, const QString& into);
/// Those behind the driver move up.
void removeDriver(Scenario& season, const QString& id);
/// With an empty `into`, the team's results are left without one.
void mergeTeams(Scenario& season, const QString& from, const QString& into);
void removeRound(Scenario& season, int round);

/// A round without a sprint gets one.
Session& sessionOf(Scenario& season, int round, SessionType type);
/// With the driver's usual number and team, and no position yet.
Entry entryFor(const Driver& driver);
/// Takes a result out. Those behind move up, unless its car was shared.
Entry takeResult(Session& session, int row);
/// Puts a result in at its position, or at the end if it has a status, and returns its row. Those from that
/// position on move down, unless it `sharesCar` with the ones there.
int insertResult(Session& session, const Entry& entry, bool sharesCar = false);
/// One more than the last position.
int nextPosition(const Session& session);

/// The first limit that the season is over, if any.
std::optional<Problem> sizeMistake(const Scenario& season);

} // namespace playbench::championship
