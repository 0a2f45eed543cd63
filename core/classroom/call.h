#pragma once

#include "core/classroom/value.h"
#include "core/common/result.h"

namespace playbench::classroom {

inline constexpr int longestCall = 100'000;

/// The text without a prompt that was copied along with it, such as `?-` or `>>>`.
QString withoutPrompt(const QString& text);
/// The name that a call starts with.
QString functionNameOf(const QString& call);
/// The literals and names that a call passes. Its problems name no place but the character.
Result<Values> argumentsOf(const QString& call, Language language);

} // namespace playbench::classroom
