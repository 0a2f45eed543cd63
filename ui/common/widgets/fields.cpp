#include "ui/common/widgets/fields.h"

#include <QCompleter>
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

} // namespace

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

} // namespace playbench
