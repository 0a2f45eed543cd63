#pragma once

#include <QWidget>

#include <functional>

namespace playbench {

using Callback = std::function<void()>;

/// What is being typed in a field is not in the document until the field loses the focus. This enters it.
void finishTyping();
/// Whether it is a field that may hold an entry not yet made. False for null.
bool takesTyping(const QWidget* widget);

/// `action`, but after finishing any typing. Every button and menu entry goes through this. If what was typed
/// has removed `control`, nothing more is done.
Callback afterTyping(QObject* control, const Callback& action);

/// Every control has an object name, by which tests find it, and a label for screen readers.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& label) {
    widget->setObjectName(name);
    widget->setAccessibleName(label);
    return widget;
}

} // namespace playbench
