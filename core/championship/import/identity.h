#pragma once

#include "core/championship/import/source.h"
#include "core/files/aliases.h"
#include "core/files/import_options.h"

/// Who is who. The rest of an import goes by names, so this gives each person one name of their own.
namespace playbench::championship {

/// Names each result that has a sim's id as `season` or an earlier result names that id, tells namesakes
/// apart, and asks about those who are anonymous. Returns the aliases that are worth keeping for next time.
Aliases identifyDrivers(Source& source, const Scenario& season, Aliases answers);

/// For a new season: asks about two names that are a slip apart, and never in one round.
Problems askAboutSlips(const Scenario& season, const Message& where, const ImportOptions& options);

} // namespace playbench::championship
