#pragma once

#include "core/scenario/kinds.h"

namespace playbench {

/// The newest version that is read. A file is written as version 1, which every release reads, unless its
/// game's writer gives a "version" of its own.
inline constexpr int formatVersion = 2;

/// Whether the text sets out to be a scenario file, valid or not.
bool isScenarioFile(const TextFile& file);
Result<AnyScenario> readScenario(const TextFile& file, const Cancelled& cancelled = {});
QByteArray writeScenario(const AnyScenario& scenario);

} // namespace playbench
