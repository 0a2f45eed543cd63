#include "ui/common/widgets/fields.h"

#include "core/common/names.h"
#include "ui/common/look/ui_text.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QToolTip>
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

/// Qt drops a key that does not fit, so that "2.5" would become 25, and "150" of at most 100 would become 15.
/// This one shows what was typed, says what it takes, and keeps its value.
class WholeNumberBox : public WheelWhenFocused<QSpinBox> {
protected:
    QValidator::State validate(QString& text, int& cursor) const override {
        return isMistyped(text) ? QValidator::Intermediate : QSpinBox::validate(text, cursor);
    }
    /// Qt's would take the separator out.
    void fixup(QString&) const override {}

    void keyPressEvent(QKeyEvent* event) override {
        // Enter would put the old value back, and a dialog would then go ahead with it.
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter || !isMistyped(text()))
            QSpinBox::keyPressEvent(event);
        if (isMistyped(text()))
            QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                               Ui::tr("Type a whole number from %1 to %2.").arg(minimum()).arg(maximum()),
                               this);
        else
            QToolTip::hideText();
    }

private:
    [[nodiscard]] bool isMistyped(QString text) const {
        // The separator of "1,000" makes no fraction.
        static const QRegularExpression fraction(R"([.,](?!\d{3}\b))");
        int cursor = 0;
        return text != specialValueText() &&
               (text.contains(fraction) || QSpinBox::validate(text, cursor) == QValidator::Invalid);
    }
};

/// Qt chooses at every key, so that "Sam" would end on Max. This one waits for Enter, or for the focus to
/// leave.
class ChoiceBox : public WheelWhenFocused<QComboBox> {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        const QString key = event->text();
        const bool isCommand = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        const bool opensList = key == " " && typed_.isEmpty();
        if (isEditable())
            return QComboBox::keyPressEvent(event);
        if (!key.isEmpty() && key.front().isPrint() && !isCommand && !opensList)
            return follow(typed_ + key);
        if (event->key() == Qt::Key_Backspace && !typed_.isEmpty())
            return follow(typed_.chopped(1));
        if (event->key() != Qt::Key_Shift)
            chooseTyped();
        QComboBox::keyPressEvent(event);
    }
    void focusOutEvent(QFocusEvent* event) override {
        QComboBox::focusOutEvent(event);
        chooseTyped();
    }

private:
    /// Shows the first item that starts with what is typed, or else the first that holds it.
    void follow(const QString& typed) {
        typed_ = typed;
        const QString wanted = foldName(typed);
        int found = -1;
        for (int item = 0; item < count() && !wanted.isEmpty(); ++item) {
            const qsizetype at = foldName(itemText(item)).indexOf(wanted);
            if (at == 0 || (at > 0 && found < 0))
                found = item;
            if (at == 0)
                break;
        }
        if (found >= 0) {
            setCurrentIndex(found);
            isChoiceDue_ = true;
        }
    }
    void chooseTyped() {
        typed_.clear();
        if (std::exchange(isChoiceDue_, false))
            emit activated(currentIndex());
    }

    QString typed_;
    bool isChoiceDue_ = false;
};

} // namespace

QSpinBox* makeSpinBox(const QString& name, const QString& label, int least, int most,
                      const std::function<void(int)>& onChange) {
    QSpinBox* box = named(new WholeNumberBox, name, label);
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
    QComboBox* box = named(new ChoiceBox, name, label);
    box->addItems(items);
    box->setMaxVisibleItems(20);
    // A list that is filled later must still show its words whole.
    if (items.isEmpty())
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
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

void showValue(QComboBox* box, const QStringList& wholeItems, int index) {
    QStringList items;
    std::ranges::transform(wholeItems, std::back_inserter(items), shortened);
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
