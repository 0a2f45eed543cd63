#pragma once

#include "core/championship/import/formats.h"

/// Adding an import to a season that is open.
namespace playbench::championship {

/// Where a single race goes.
struct Destination {
    int round = 0; ///< From 0. It may be one past the last.
    SessionType type = SessionType::Race;
    int ordinal = 1; ///< 2 for the round's second session of that type.
};
/// The first race that is still to be run in `nextRound`.
Destination nextRace(const Scenario& season);
/// By the setting `round`, or else `usual`. It offers the choice to the preview.
Result<int> roundOf(const Scenario& season, int usual, const ImportOptions& options);
/// By the settings `round` and `session`, or else `usual`. It offers the choice to the preview.
Result<Destination> destinationOf(const Scenario& season, Destination usual, const ImportOptions& options);

/// Adds the source's drivers, and enters each of its sessions in place of the one that is there. The season
/// keeps its points system, its rulings, and all that the source does not mention.
Result<Scenario> merged(Scenario season, Source source, const QString& name, const ImportOptions& options);

/// Each driver's first entry among `results`, which must outlive the pointers.
QHash<QString, const Entry*> firstEntries(const QList<Entry>& results);
/// Gives a session's new results the penalties of those that they `replaced`, and says what became of them.
Problems keepPenalties(const Scenario& season, Session& session, const QList<Entry>& replaced,
                       const Message& where);

Message summarise(const Scenario& season);
Change describeChange(const Scenario& before, const Scenario& after);

} // namespace playbench::championship
