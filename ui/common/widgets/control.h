#pragma once

#include <QWidget>

#include <functional>

namespace playbench {

using Callback = std::function<void()>;

/// Every control has an object name, by which tests find it, and a label for screen readers.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& label) {
    widget->setObjectName(name);
    widget->setAccessibleName(label);
    return widget;
}

} // namespace playbench
