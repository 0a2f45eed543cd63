#include "ui/classroom/value_view.h"

#include "ui/common/look/theme.h"
#include "ui/common/widgets/control.h"
#include "ui/common/widgets/labels.h"

#include <QApplication>

namespace playbench {

QString laidOut(QString value) {
    return value.startsWith("[[") && value.contains('\'') ? value.replace("], [", "],\n [") : value;
}

ValueView::ValueView(const QString& name, const QString& label, double largest) : largest_(largest) {
    named(this, name, label);
    setReadOnly(true);
    setTabChangesFocus(true);
    setRole(this, "value");
}

void ValueView::showText(const QString& text) {
    isProse_ = false;
    setRole(this, "value");
    setPlainText(laidOut(text));
    setExtraSelections({});
    fitType();
}

void ValueView::showProse(const QString& text) {
    showText({});
    isProse_ = true;
    setPlainText(text);
    fitType();
}

void ValueView::markDifferenceFrom(const QString& other, const QString& own, const QColor& colour) {
    const QString mine = laidOut(own);
    const QString theirs = laidOut(other);
    qsizetype first = std::ranges::mismatch(mine, theirs).in1 - mine.begin();
    const auto shared =
        std::mismatch(mine.rbegin(), mine.rend() - first, theirs.rbegin(), theirs.rend() - first);
    qsizetype end = mine.rend() - shared.first;
    // Of 145 against 146, the whole number differs.
    while (first > 0 && mine[first - 1].isLetterOrNumber())
        --first;
    while (end < mine.size() && mine[end].isLetterOrNumber())
        ++end;
    QTextEdit::ExtraSelection marked{QTextCursor(document())};
    marked.cursor.setPosition(static_cast<int>(first));
    marked.cursor.setPosition(static_cast<int>(end), QTextCursor::KeepAnchor);
    marked.format.setBackground(withAlpha(colour, 0.3));
    setExtraSelections({marked});
}

void ValueView::showReply(const Result<classroom::Answer>& answer) {
    // The steps go on to any further solution.
    constexpr qint64 mostLines = 200;
    if (answer)
        return showText(classroom::firstLines(*answer, mostLines));
    isProse_ = true;
    setRole(this, "refusal");
    const Problem& problem = answer.problems().front();
    setPlainText(describe(problem).translated());
    fitType();
}

QSize ValueView::minimumSizeHint() const {
    return {80, QFontMetrics(QApplication::font()).height() * 2 + 12};
}

void ValueView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitType();
}

void ValueView::fitType() {
    // From the whole widget, since a scroll bar that comes and goes would change the answer.
    const QSize room = size() - QSize(28, 12);
    const QString text = toPlainText().left(3'000);
    const QFont usual = isProse_ ? QApplication::font() : codeFont(QApplication::font());
    QFont type = usual;
    for (double scale = isProse_ ? largest_ / 2.5 : largest_; scale > 1; scale /= 1.12) {
        QFont larger = usual;
        larger.setPointSizeF(usual.pointSizeF() * scale);
        const int wrapping = isProse_                             ? Qt::TextWordWrap
                             : text.contains('\n') && scale > 1.3 ? 0
                                                                  : Qt::TextWrapAnywhere;
        if (const QSize needed = QFontMetrics(larger).boundingRect(QRect({}, room), wrapping, text).size();
            needed.width() <= room.width() && needed.height() <= room.height()) {
            type = larger;
            break;
        }
    }
    if (type != document()->defaultFont())
        setFont(type);
}

} // namespace playbench
