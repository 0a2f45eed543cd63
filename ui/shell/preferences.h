#pragma once

class QMenu;

namespace playbench {

class MainWindow;

/// Sets the language, text size, theme and motion as they were last chosen. Call before making the window.
void applyPreferences();
/// What the chosen text size needs, or 0 for the system's own.
int leastWindowWidth();
void addPreferenceActions(QMenu& menu, MainWindow& window);

} // namespace playbench
