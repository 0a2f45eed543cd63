#pragma once

#include "ui/common/widgets/control.h"

namespace playbench {

/// Calls back, while `context` lives, as the widget comes into view or leaves it. Minimising its window does
/// not count.
void onVisibilityChanged(QWidget* widget, QObject* context, std::function<void(bool isShown)> callback);

/// Returns a callback that says that `panel` is out of date. It runs `refresh` at once if the panel is in
/// view or a field of its own has the focus, and otherwise when it is next shown. The panel starts out of
/// date.
Callback refreshWhenShown(QWidget* panel, const Callback& refresh);

} // namespace playbench
