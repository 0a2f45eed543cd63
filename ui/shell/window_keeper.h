#pragma once

#include "ui/shell/main_window.h"
#include "ui/shell/recovery.h"

namespace playbench {

/// Owns the window and its autosave. A window's words and sizes are fixed when it is built, so a change of
/// language or text size gets a new one, which takes over the documents.
class WindowKeeper : public QObject {
public:
    /// Shows the window.
    WindowKeeper();

    /// Offers unsaved work back, reopens the last files, and then opens `paths`.
    void start(const QStringList& paths);
    /// Writes unsaved work and the window's state to disk, for when the process is told to end.
    void preserve();
    [[nodiscard]] MainWindow& window() const { return *window_; }

private:
    void makeWindow();
    void rebuild();

    std::unique_ptr<MainWindow> window_;
    std::unique_ptr<Recovery> recovery_;
    bool hasStarted_ = false;
};

} // namespace playbench
