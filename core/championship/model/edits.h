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
/// Likewise. With `movesResults`, those in the driver's former class change too.
void setUsualClass(Scenario& season, int driver, const QString& carClass, bool movesResults = false);
/// Gives a result to another driver. It keeps its team, number and class, and takes theirs where it has none.
void reassign(Entry& entry, const Driver& driver);
/// Reassigns all of one driver's results and rulings to another, and removes the first.
void mergeDrivers(Scenario& season, const QString& from, const QString& into);
/// Erases their results too, so those behind move up. To keep them, set `Driver::hasLeft` instead.
void removeDriver(Scenario& season, const QString& id);
/// With an empty `into`, the team's results are left without one.
void mergeTeams(Scenario& season, const QString& from, const QString& into);
void removeRound(Scenario& season, int round);

Session& sessionOf(Scenario& season, int round, int session);
/// With the driver's usual number, team and class, and no position yet.
Entry entryFor(const Driver& driver);
/// The same, but in the seat that the driver has taken for the round, if any.
Entry entryFor(const Scenario& season, int round, const Driver& driver);
/// Puts the result in its driver's seat for the round, if they have taken one.
void applySeat(const Scenario& season, int round, Entry& entry);
/// The driver's results in the round, now and to come, pay this team and not the driver. One with no team of
/// their own becomes a reserve. An empty `team` gives the seat up.
void takeSeat(Scenario& season, int round, const QString& driver, const QString& team);
/// Takes a result out. Those behind move up, unless its car was shared.
Entry takeResult(Session& session, int row);
/// Puts a result in at its position, or at the end if it has a status, and returns its row. Those from that
/// position on move down, unless it `sharesCar` with the ones there.
int insertResult(Session& session, const Entry& entry, bool sharesCar = false);
/// One more than the last position among those that `entry` would be ranked with.
int nextPosition(const Session& session, const Entry& entry);

/// The first limit that the season is over, if any.
std::optional<Problem> sizeMistake(const Scenario& season);

} // namespace playbench::championship
