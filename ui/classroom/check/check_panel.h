#pragma once

#include "core/classroom/check/check.h"
#include "ui/classroom/picture.h"
#include "ui/common/document/document.h"
#include "ui/common/tables/table_model.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace playbench {

class CaseView;
class TableView;

/// A student's own program: its verdicts, the case behind the one selected, and the steps of the right
/// answer. Saving any of the program's files checks it again, in view or not.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    /// The case goes beside the verdicts, or below them.
    CheckPanel(const DocumentBase& document, Qt::Orientation orientation);

    /// False if the user would rather not.
    bool start(const classroom::ExerciseSheet& sheet, const QString& path);
    [[nodiscard]] TableSource table() const;

signals:
    /// A moment of the right answer to the selected case. Empty if it has none.
    void pictured(const std::optional<playbench::Picture>& picture);
    void failed(const playbench::Problems& problems);

private:
    void run();
    void watch(const QStringList& files);
    void showReport(const classroom::Report& report);
    void showCase();

    const DocumentBase& document_;
    classroom::CheckRequest request_;
    classroom::Report report_;
    std::optional<classroom::Answer> answer_; ///< To the selected case.
    QMap<QString, QDateTime> saved_;          ///< When each of the program's files was.
    FilesInUse filesInUse_{[this] { return WriteGuard{saved_.keys()}; }};
    QFileSystemWatcher watcher_;
    QTimer settling_;
    LatestJob job_;
    TableModel model_;
    TableView* table_;
    QLabel* heading_;
    QComboBox* source_;
    CaseView* case_;
    QListWidget* steps_;
};

} // namespace playbench
