#include "ui/common/widgets/buttons.h"

#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

namespace playbench {

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& icon,
                    const QKeySequence& shortcut, const Callback& onTrigger) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : lineIcon(icon), text, parent);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(
            Ui::tr("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, action, afterTyping(action, onTrigger));
    return action;
}

QPushButton* makeButton(const QString& name, const QString& text, const QString& icon,
                        const Callback& onClick) {
    auto* button = new QPushButton(icon.isEmpty() ? QIcon() : lineIcon(icon), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, afterTyping(button, onClick));
    return button;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = named(new QToolButton, action->objectName(), action->iconText());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    if (style == Qt::ToolButtonTextBesideIcon || style == Qt::ToolButtonTextOnly)
        button->setProperty("role", "worded");

    return button;
}

QToolButton* makeIconButton(const QString& name, const QString& text, const QString& icon,
                            const Callback& onClick) {
    QAction* action = makeAction(nullptr, name, text, icon, {}, onClick);
    QToolButton* button = makeToolButton(action);
    action->setParent(button);
    return button;
}

QMenu* makeLiveMenu(QWidget* parent, const QString& title, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(title, parent);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        finishTyping();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return menu;
}

QToolButton* makeMenuButton(const QString& name, const QString& text, const QString& icon,
                            const std::function<void(QMenu&)>& fill) {
    auto* button = named(new QToolButton, name, text);
    button->setText(text + " ▾");
    button->setIcon(icon.isEmpty() ? QIcon() : lineIcon(icon));

    button->setToolButtonStyle(icon.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setProperty("role", "worded");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(makeLiveMenu(button, text, fill));
    // The pointer leaves while the menu holds it, so the button is never told, and would stay shaded.
    QObject::connect(button->menu(), &QMenu::aboutToHide, button, [button] {
        button->setAttribute(Qt::WA_UnderMouse,
                             button->rect().contains(button->mapFromGlobal(QCursor::pos())));
        button->update();
    });
    return button;
}

} // namespace playbench
