#include "ui/common/widgets/control.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace playbench {

bool takesTyping(const QWidget* widget) {
    return widget && (widget->testAttribute(Qt::WA_InputMethodEnabled) || widget->inherits("QComboBox"));
}

void finishTyping() {
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!takesTyping(focused))
        return;
    // A number box or an editable list has its field inside it.
    QPointer<QLineEdit> field = qobject_cast<QLineEdit*>(focused);
    if (!field)
        field = focused->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
    const int selectionStart = field ? field->selectionStart() : -1;
    const int selectionLength = field ? field->selectionLength() : 0;

    focused->clearFocus();
    if (focused && focused->isVisible())
        focused->setFocus();
    // Copy, for one, needs the selection that losing the focus has dropped.
    if (field && selectionStart >= 0)
        field->setSelection(selectionStart, selectionLength);
}

Callback afterTyping(QObject* control, const Callback& action) {
    return [control, action] {
        const QPointer<QObject> survivor = control;
        finishTyping();
        if (survivor)
            action();
    };
}

} // namespace playbench
