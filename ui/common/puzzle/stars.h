#pragma once

#include <QString>

namespace playbench {

/// "★★☆".
QString starsText(int stars);
/// The most that the puzzle with this key has earned. They are kept with the app's settings.
int rememberedStars(const QString& key);
void rememberStars(const QString& key, int stars);

} // namespace playbench
