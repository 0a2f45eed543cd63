#pragma once

#include "core/championship/model/scenario.h"

/// Classes race together, and each has its own championship.
namespace playbench::championship {

/// Every class that a driver or a result has, in order of first appearance.
QStringList classesOf(const Scenario& season);
/// The same for one session, with an empty name for results that have none.
QStringList classesIn(const Session& session);
/// Whether classes divide the field. One class that everybody is in does not.
bool hasClasses(const Scenario& season);
/// Whether every session has an overall order, from which overall standings can be made.
bool hasOverall(const Scenario& season);
/// The season's own spelling of a class, or else the name as it is.
QString classNamed(const Scenario& season, const QString& name);

/// Whether two results' positions are in one order.
bool areRanked(const Session& session, const Entry& one, const Entry& other);
/// Whether cars of different classes have the same position, which an overall order cannot give.
bool looksByClass(const Session& session);
/// One class's results in their order, with positions counted within the class.
Session classPart(const Session& session, const QString& carClass);
/// Gives up the overall order.
void numberByClass(Session& session);

/// The season as if only this class had raced, to be scored and shown like any other. Its rounds and sessions
/// keep their numbers.
Scenario inClass(const Scenario& season, const QString& carClass);

} // namespace playbench::championship
