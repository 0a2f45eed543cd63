#pragma once

namespace playbench {

class MainWindow;

/// Puts the window's size and layout back as they were, and has it remember them, its files and its tab as it
/// closes.
void restoreLayout(MainWindow& window);
/// Reopens the last files in the tabs that hold no unsaved work, and goes to the last tab.
void reopenLastFiles(MainWindow& window);

} // namespace playbench
