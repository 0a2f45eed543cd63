#include "ui/classroom/ask_box.h"

#include "core/classroom/call.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenu>
#include <QStringListModel>

namespace playbench {

AskBox::AskBox() : completer_(new QCompleter(QStringList(), this)) {
    named(this, "ask", Ui::tr("Ask"));
    setFont(codeFont(font()));
    setMaxLength(classroom::longestCall + 1);
    setPlaceholderText(Ui::tr("Type a call, and press Enter"));
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QLineEdit::textEdited, this, &AskBox::offerCompletions);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &AskBox::complete);
    QAction* calls = addAction(lineIcon("down"), TrailingPosition);
    calls->setObjectName("otherCalls");
    calls->setText(Ui::tr("Other calls"));
    connect(calls, &QAction::triggered, this, &AskBox::showCalls);
    if (auto* button = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        named(button, "otherCalls", calls->text());
}

void AskBox::showCall(const QString& call) {
    if (call == text())
        return;
    setText(call);
    setCursorPosition(0);
}

QString AskBox::wordBeingTyped() const {
    int start = cursorPosition();
    const QString call = text();
    while (start > 0 && (call[start - 1].isLetterOrNumber() || call[start - 1] == '_'))
        --start;
    return call.mid(start, cursorPosition() - start);
}

void AskBox::offerCompletions() {
    const QString word = wordBeingTyped();
    QStringList words = word.isEmpty() ? QStringList() : words_();
    words.removeDuplicates();
    words.removeAll(word);
    static_cast<QStringListModel*>(completer_->model())->setStringList(words);
    completer_->setCompletionPrefix(word);
    if (completer_->completionCount() == 0)
        return completer_->popup()->hide();
    completer_->complete();
    completer_->popup()->setCurrentIndex({});
}

void AskBox::complete(const QString& word) {
    cursorBackward(true, static_cast<int>(wordBeingTyped().size()));
    insert(word);
    completer_->popup()->hide();
}

void AskBox::showCalls() {
    constexpr qsizetype mostOfEach = 15;
    QMenu menu(this);
    for (const QStringList& calls : {suggestions_, history_}) {
        menu.addSeparator();
        for (const QString& call : calls.mid(0, mostOfEach))
            menu.addAction(plainCaption(menu.fontMetrics().elidedText(call, Qt::ElideRight, 560)), this,
                           [this, call] { submit(call); });
    }
    menu.exec(mapToGlobal(rect().bottomLeft()));
}

void AskBox::submit(const QString& call) {
    if (call.isEmpty())
        return;
    history_.removeAll(call);
    history_.prepend(call);
    emit asked(call);
}

/// While there are completions, Tab takes one.
bool AskBox::focusNextPrevChild(bool next) {
    return !completer_->popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

void AskBox::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView& popup = *completer_->popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QModelIndex offered = popup.isVisible() ? popup.currentIndex() : QModelIndex();
    if (popup.isVisible() && (event->key() == Qt::Key_Tab || (isEnter && offered.isValid())))
        return complete((offered.isValid() ? offered : popup.model()->index(0, 0)).data().toString());
    if (isEnter) {
        popup.hide();
        return submit(text().trimmed());
    }
    if (!popup.isVisible() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down))
        return setText(
            history_.value(history_.indexOf(text()) + (event->key() == Qt::Key_Up ? 1 : -1), text()));
    QLineEdit::keyPressEvent(event);
}

} // namespace playbench
