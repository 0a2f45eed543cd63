#pragma once

namespace playbench {

class MainWindow;

/// Notes the window's size, layout, files and tab.
void rememberState(const MainWindow& window);
/// Puts the window's size and layout back as they were, and has it remember them, its files and its tab as it
/// closes.
void restoreLayout(MainWindow& window);
/// Reopens the last files or examples in the tabs that hold no unsaved work, and goes to the last tab.
void reopenLastFiles(MainWindow& window);

} // namespace playbench
