#pragma once

#include "core/championship/import/formats.h"

/// Adding an import to a season that is open.
namespace playbench::championship {

/// Where a single race goes.
struct Destination {
    int round = 0; ///< From 0. It may be one past the last.
    SessionType session = SessionType::Race;
};
/// By the settings `round` and `session`, or else `usual`. It offers the choice to the preview.
Result<Destination> destinationOf(const Scenario& season, Destination usual, const ImportOptions& options);

/// Adds the source's drivers, and enters each of its sessions in place of the one that is there. The season
/// keeps its points system, its rulings, and all that the source does not mention.
Result<Scenario> merged(Scenario season, Source source, const QString& name, const ImportOptions& options);

/// Each driver's first entry among `results`, which must outlive the pointers.
QHash<QString, const Entry*> firstEntries(const QList<Entry>& results);
/// A new order may already allow for the old one's penalties, so they go with it. This says so.
Problems penaltiesLostWith(const QList<Entry>& replaced, const Message& where);

Message summarise(const Scenario& season);
Change describeChange(const Scenario& before, const Scenario& after);

} // namespace playbench::championship
