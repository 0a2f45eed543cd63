#pragma once

#include "core/classroom/gradebook/gradebook.h"
#include "ui/common/document/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace playbench {

class CaseView;
class NoticeBar;

/// One student's work on one item: the source beside the failing case, and the teacher's mark and comment.
class WorkView : public QWidget {
    Q_OBJECT

public:
    WorkView(Document<classroom::Gradebook>& document, NoticeBar& notice);

    /// An item of -1 is the first that needs a look.
    void showWork(int student, int item);

signals:
    void renamed(const QString& function, const QString& name);

private:
    [[nodiscard]] bool hasWork() const;
    void refresh();
    void showSource(const classroom::Report& report, const classroom::Verdict& verdict);
    void enterMark(const QString& text);

    Document<classroom::Gradebook>& document_;
    NoticeBar& notice_;
    int student_ = 0;
    int item_ = 0;
    QLabel* heading_;
    CaseView* case_;
    QLabel* file_;
    QPlainTextEdit* source_;
    QLineEdit* mark_;
    QLabel* outOf_;
    QLineEdit* comment_;
    std::pair<QString, int> shownPlace_; ///< The file and the line that `source_` was last sent to.
};

} // namespace playbench
