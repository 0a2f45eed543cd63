#pragma once

#include "core/scenario/kinds.h"

namespace playbench {

/// The newest format that this release reads, and the one that it writes.
inline constexpr int formatVersion = 1;

/// Whether the text sets out to be a scenario file, valid or not.
bool isScenarioFile(const TextFile& file);
Result<AnyScenario> readScenario(const TextFile& file, const Cancelled& cancelled = {});
QByteArray writeScenario(const AnyScenario& scenario);

} // namespace playbench
