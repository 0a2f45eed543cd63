#pragma once

#include "core/championship/model/scenario.h"
#include "core/files/format.h"

namespace playbench::championship {

std::vector<FormatInfo> importFormats();
/// Several files make one season.
Result<Scenario> importSeason(const TextFiles& files, const ImportOptions& options);

/// Adds a roster's drivers, and results in place of those of their rounds. A finishing order or a single race
/// is the next round, named after its file, unless the settings `round` and `session` say otherwise.
Result<Scenario> withAdditions(Scenario season, const TextFiles& files, const ImportOptions& options = {});

/// Whether the text is a table of drivers, with no races or positions.
bool isRoster(const TextFile& file, const ColumnChoices& choices = {});

/// Whether the text is a finishing order for this season, rather than something to import in its place.
bool isOneMoreRace(const Scenario& season, const TextFile& file);
/// The round after the last one whose race has been run, from 0. It may not exist yet.
int nextRound(const Scenario& season);

} // namespace playbench::championship
