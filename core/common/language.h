#pragma once

#include <QString>

namespace playbench {

/// Translates the program into "en" or "es" or, for anything else, the first of those that the system
/// prefers. Text that is already on screen stays as it is.
void useLanguage(const QString& code = {});

/// "en" or "es".
QString currentLanguage();

} // namespace playbench
