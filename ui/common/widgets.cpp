#include "ui/common/widgets.h"

#include <QCompleter>
#include <QDialog>
#include <QDialogButtonBox>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QWheelEvent>

namespace playbench {
namespace {

/// Scrolling a panel must not change the values that pass under the pointer.
template <class Control>
class WheelWhenFocused : public Control {
public:
    WheelWhenFocused() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Control::wheelEvent(event);
        else
            event->ignore();
    }
};

template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& label) {
    widget->setObjectName(name);
    widget->setAccessibleName(label);
    return widget;
}

QWidget* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> items) {
    auto* box = new QWidget;
    auto* layout = new QBoxLayout(direction, box);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    for (QWidget* item : items) {
        if (item)
            layout->addWidget(item);
        else
            layout->addStretch(1);
    }
    return box;
}

} // namespace

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* makeWrappedLabel(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(40);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& icon,
                    const QKeySequence& shortcut, const Callback& onTrigger) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : lineIcon(icon), text, parent);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(
            Ui::tr("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, action, onTrigger);
    return action;
}

QPushButton* makeButton(const QString& name, const QString& text, const QString& icon,
                        const Callback& onClick) {
    auto* button = new QPushButton(icon.isEmpty() ? QIcon() : lineIcon(icon), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = named(new QToolButton, action->objectName(), action->iconText());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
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
    button->setIconSize({20, 20});
    button->setToolButtonStyle(icon.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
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

QSpinBox* makeSpinBox(const QString& name, const QString& label, int least, int most,
                      const std::function<void(int)>& onChange) {
    QSpinBox* box = named(new WheelWhenFocused<QSpinBox>, name, label);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    QObject::connect(box, &QSpinBox::valueChanged, box, onChange);
    return box;
}

QCheckBox* makeCheckBox(const QString& name, const QString& text, const std::function<void(bool)>& onChange) {
    auto* box = named(new QCheckBox(text), name, text);
    QObject::connect(box, &QCheckBox::clicked, box, onChange);
    return box;
}

QComboBox* makeComboBox(const QString& name, const QString& label, const QStringList& items,
                        const std::function<void(int)>& onChange) {
    QComboBox* box = named(new WheelWhenFocused<QComboBox>, name, label);
    box->addItems(items);
    box->setMaxVisibleItems(20);
    box->setStyleSheet("QComboBox { combobox-popup: 0; }");
    QObject::connect(box, &QComboBox::activated, box, onChange);
    return box;
}

QLineEdit* makeLineEdit(const QString& name, const QString& label,
                        const std::function<void(const QString&)>& onChange) {
    auto* edit = named(new QLineEdit, name, label);
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, onChange] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        onChange(edit->text().trimmed());
    });
    return edit;
}

QCompleter* makeCompleter(const QStringList& names, QObject* parent) {
    auto* completer = new QCompleter(names, parent);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

QStringList labelsOf(const Tokens& tokens) {
    QStringList labels;
    for (const Token& token : tokens)
        labels << token.label.translated();
    return labels;
}

void showValue(QSpinBox* box, int value) {
    const QSignalBlocker blocker(box);
    if (box->value() != value)
        box->setValue(value);
}

void showValue(QCheckBox* box, bool value) {
    box->setChecked(value);
}

void showValue(QComboBox* box, int index) {
    box->setCurrentIndex(index);
}

void showValue(QComboBox* box, const QStringList& items, int index) {
    QStringList shown;
    for (int item = 0; item < box->count(); ++item)
        shown << box->itemText(item);
    if (shown != items) {
        box->clear();
        box->addItems(items);
    }
    box->setCurrentIndex(index);
}

void showValue(QLineEdit* edit, const QString& text) {
    if (edit->text() == text)
        return;
    edit->setText(text);
    edit->setCursorPosition(0);
}

QWidget* makeRow(std::initializer_list<QWidget*> items) {
    return makeBox(QBoxLayout::LeftToRight, items);
}

QWidget* makeColumn(std::initializer_list<QWidget*> items) {
    return makeBox(QBoxLayout::TopToBottom, items);
}

QWidget* makeForm(std::initializer_list<QWidget*> fields) {
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (QWidget* field : fields) {
        if (qobject_cast<QCheckBox*>(field)) {
            layout->addRow(field);
            continue;
        }
        QLabel* label = makeLabel(field->accessibleName());
        label->setToolTip(field->toolTip());
        layout->addRow(label, field);
    }
    return form;
}

void alignForms(const QWidget& panel) {
    QWidgetList labels;
    for (const QFormLayout* form : panel.findChildren<QFormLayout*>())
        for (int row = 0; row < form->rowCount(); ++row)
            if (const QLayoutItem* label = form->itemAt(row, QFormLayout::LabelRole))
                labels << label->widget();
    int widest = 0;
    for (const QWidget* label : std::as_const(labels))
        widest = std::max(widest, label->sizeHint().width());
    for (QWidget* label : std::as_const(labels))
        label->setMinimumWidth(widest);
}

QWidget* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QWidget* makeFolded(const QString& name, const QString& title, QWidget* content) {
    auto* heading = named(new QToolButton, name, title);
    heading->setText("▸ " + title);
    QWidget* folded = makeColumn({heading, content});
    content->hide();
    QObject::connect(heading, &QToolButton::clicked, content, [=] {
        content->setVisible(content->isHidden());
        heading->setText((content->isHidden() ? "▸ " : "▾ ") + title);
    });
    return folded;
}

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
    // The main window's Undo and Redo should work from here too.
    for (const char* name : {"undo", "redo"})
        if (auto* action = parent->window()->findChild<QAction*>(name))
            window->addAction(action);
    window->resize(size);
    return window;
}

Callback lazyToolWindow(QWidget* parent, const QString& title, QSize size,
                        const std::function<QWidget*()>& makeContent) {
    return [=, window = std::make_shared<QDialog*>()] {
        if (!*window) {
            *window = makeToolWindow(parent, title, makeContent(), size);
            QRect place({}, size);
            place.moveCenter(parent->mapToGlobal(parent->rect().center()));
            if (parent->screen()->availableGeometry().contains(place))
                (*window)->move(place.topLeft());
        }
        (*window)->show();
        (*window)->raise();
        (*window)->activateWindow();
    };
}

} // namespace playbench
