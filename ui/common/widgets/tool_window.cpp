#include "ui/common/widgets/tool_window.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/screen_fit.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QScreen>

namespace playbench {

QDialog* makeToolWindow(QWidget* parent, const QString& title, QWidget* content, QSize size) {
    auto* window = new QDialog(parent);
    window->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox;
    // Enter ends an edit in these windows, and must not also close them.
    buttons->addButton(makeButton("close", Ui::tr("Close"), {}, [window] { window->reject(); }),
                       QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(window);
    layout->addWidget(content, 1);
    layout->addWidget(buttons);
    // The main window's Undo, Redo and Save should work from here too.
    for (const char* name : {"undo", "redo", "save", "saveAs"})
        if (auto* action = parent->window()->findChild<QAction*>(name))
            window->addAction(action);
    window->resize(size);
    fitOnScreen(*window);
    return window;
}

Callback lazyToolWindow(QWidget* parent, const QString& title, QSize size,
                        const std::function<QWidget*()>& makeContent, const QWidget* over) {
    return [=, window = std::make_shared<QDialog*>(), usualSize = size] {
        if (!*window) {
            // The sizes given are for text of the usual height.
            const QSize size = usualSize * std::max(1.0, parent->fontMetrics().height() / 17.0);
            *window = makeToolWindow(parent, title, makeContent(), size);
            QRect place({}, size);
            const QWidget* below = over ? over : parent->window();
            place.moveCenter(below->mapToGlobal(below->rect().center()));
            if (parent->screen()->availableGeometry().contains(place))
                (*window)->move(place.topLeft());
        }
        (*window)->show();
        (*window)->raise();
        (*window)->activateWindow();
    };
}

} // namespace playbench
