#pragma once

#include "core/classroom/answer.h"

#include <QPlainTextEdit>

namespace playbench {

/// A matrix reads best a row to a line, which is the same value to Python.
QString laidOut(QString value);

/// An answer as the prompt prints it, in type as large as fits.
class ValueView : public QPlainTextEdit {
public:
    /// `largest` is in multiples of the usual text size.
    ValueView(const QString& name, const QString& label, double largest);

    void showText(const QString& text);
    void showProse(const QString& text);
    /// Colours the words of `own`, with which the text starts, that lie between what it shares with `other`
    /// at both ends.
    void markDifferenceFrom(const QString& other, const QString& own, const QColor& colour);
    void showReply(const Result<classroom::Answer>& answer);
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitType();

    double largest_;
    bool isProse_ = false;
};

} // namespace playbench
