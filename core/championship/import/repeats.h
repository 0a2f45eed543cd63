#pragma once

#include "core/championship/import/merge.h"

/// The same race, given twice.
namespace playbench::championship {

/// The session of `before` that has just the results which `after` has newly got at `to`, if there is one.
std::optional<Message> sessionRepeated(const Scenario& before, const Scenario& after, Destination to);
/// Whether to enter results that repeat a session. The setting `repeat` or `round` says, or else it asks.
Result<bool> isWanted(const std::optional<Message>& repeated, const ImportOptions& options);
/// For files of one race each that come together: takes out one that repeats another, or asks.
void dropRepeatedFiles(Source& source, const ImportOptions& options);

} // namespace playbench::championship
