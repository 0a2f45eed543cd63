#pragma once

#include "core/championship/import/destination.h"

/// Adding an import to a season that is open.
namespace playbench::championship {

/// Adds the source's drivers, and enters each of its sessions in place of the one that is there. The season
/// keeps its points system, its rulings, and all that the source does not mention.
Result<Scenario> merged(Scenario season, Source source, const QString& name, const ImportOptions& options);

/// Each driver's first entry among `results`, which must outlive the pointers.
QHash<QString, const Entry*> firstEntries(const QList<Entry>& results);
/// Gives a session's new results the penalties of those that they `replaced`, and says what became of them.
Problems keepPenalties(const Scenario& season, Session& session, const QList<Entry>& replaced,
                       const Message& where);

} // namespace playbench::championship
