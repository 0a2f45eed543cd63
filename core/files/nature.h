#pragma once

#include "core/files/text.h"

namespace playbench {

/// What a file is, whatever it is about. A format only looks at the natures that it can come in.
enum class Nature { Plain, Json, Xml, Html, ReplayLog };

Nature natureOf(const TextFile& file);
/// "This seems to be a web page.", for a refusal. Empty for plain text.
Message describe(Nature nature);

} // namespace playbench
