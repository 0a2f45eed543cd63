#pragma once

class QMenu;

namespace playbench {

class MainWindow;

/// Sets the language, text size, theme and motion as they were last chosen. Call before making the window.
void applyPreferences();
void addPreferenceActions(QMenu& menu, MainWindow& window);

} // namespace playbench
