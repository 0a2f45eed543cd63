#pragma once

#include "ui/common/widgets/control.h"

#include <QDialog>

namespace playbench {

/// A window of its own beside the page, whose edits apply at once. It has only a Close button.
QDialog* makeToolWindow(QWidget* parent, const QString& title, QWidget* content, QSize size);
/// Shows a tool window, which is only built when it is first wanted. It opens on the middle of `over`, or
/// else of the window.
Callback lazyToolWindow(QWidget* parent, const QString& title, QSize size,
                        const std::function<QWidget*()>& makeContent, const QWidget* over = nullptr);

} // namespace playbench
