#pragma once

#include "core/common/result.h"

#include <QFrame>

class QLabel;

namespace playbench {

/// A message that sits beside its cause and does not block. Hidden while it has nothing to say.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(const QString& name);
    /// A bar along the top or bottom edge of `host`. It lies over what is there, so the editor under the
    /// pointer stays where it is.
    static NoticeBar* over(QWidget* host, const QString& name, Qt::Alignment edge);

    void inform(const QString& heading, const QString& text);
    /// Says why an edit was refused. The page hides this at the next edit.
    void refuse(const QString& text);
    /// Points out a side effect of an edit. The page hides this too at the next edit.
    void mention(const QString& text);
    [[nodiscard]] bool isPassing() const { return isPassing_; }
    /// The errors if there are any, and otherwise the rest. Hides when there is nothing.
    void report(const Problems& problems);
    /// Adds a button to the message that is showing. Clicking it also closes the bar.
    void offer(const QString& name, const QString& text, const std::function<void()>& onClick);

    [[nodiscard]] QString text() const;

signals:
    void dismissed();

private:
    void display(const QString& heading, const QString& text, bool isError);

    QLabel* heading_;
    QLabel* text_;
    QWidget* offers_;
    bool isPassing_ = false;
};

} // namespace playbench
