#pragma once

#include <QString>

class QWidget;

namespace playbench {

class MainWindow;

/// Opens docs/PAGE.md from the copy of the manual that is built in.
void showManual(QWidget* parent, const QString& page);
void showShortcuts(MainWindow& window);
void showAbout(QWidget* parent);

} // namespace playbench
