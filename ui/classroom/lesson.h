#pragma once

#include "core/classroom/exercise_sheet.h"
#include "ui/common/document/document.h"

namespace playbench {

/// A call, and what came of it.
struct Reply {
    QString call;
    Result<classroom::Answer> answer;
    std::any scenario;       ///< The one that was asked.
    QStringList suggestions; ///< Other calls to the same item.
};

/// The item in view and its answer, which follows the document.
class Lesson : public QObject {
    Q_OBJECT

public:
    /// It only works while `view` is in sight.
    Lesson(const DocumentBase& document, QWidget* view);

    [[nodiscard]] const DocumentBase& document() const { return document_; }
    [[nodiscard]] const classroom::ExerciseSheets& sheets() const { return sheets_; }
    [[nodiscard]] const std::vector<classroom::Item>& items() const { return items_; }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] const classroom::Item& item() const { return items_[index_]; }
    /// None until the item has been answered.
    [[nodiscard]] const std::optional<Reply>& reply() const { return reply_; }
    [[nodiscard]] LatestJob& job() { return job_; }

    void choose(int index);
    /// Goes to the item that the call is to.
    void ask(const QString& call);

signals:
    void itemChanged();
    /// `followsEdit` when only the scenario is different.
    void replied(bool followsEdit);

private:
    void work(bool followsEdit);

    const DocumentBase& document_;
    classroom::ExerciseSheets sheets_;
    std::vector<classroom::Item> items_;
    int index_ = 0;
    QHash<int, QString> typedCalls_; ///< By item.
    std::optional<Reply> reply_;
    LatestJob job_;
};

/// The call to show for an item that nobody has asked anything of, of `suggestedCalls`. It is about the
/// scenario's own things, unless that is the sheet's example, and as like `before` as can be.
QString usualCall(const classroom::Item& item, const std::any& scenario, QStringList suggestions,
                  bool isSheetsOwn, const QString& before = {});
/// Whether the document is still one of the examples that go with the sheets.
bool holdsSheetsExample(const DocumentBase& document);

} // namespace playbench
