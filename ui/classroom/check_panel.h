#pragma once

#include "ui/classroom/marking.h"
#include "ui/common/document/document.h"
#include "ui/common/tables/table_model.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace playbench {

class TableView;
class ValueView;

/// The verdicts on one program, or the grid of a class's, and the case behind the one that is selected.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    /// The case goes beside the verdicts, or below them.
    CheckPanel(const DocumentBase& document, Qt::Orientation orientation);

    /// Finds the programs, asks whatever must be asked, and starts. Fails with no problems if the user says
    /// no.
    Result<bool> start(const classroom::ExerciseSheet& sheet, const QStringList& paths);
    /// The class's grid if there is one, and the verdicts in full.
    [[nodiscard]] TableSources tables() const;

signals:
    /// The call is empty when the selected verdict has no case.
    void caseChosen(const QString& call, const std::any& scenario);

    void failed(const playbench::Problems& problems);

private:
    QWidget* makeCase();
    [[nodiscard]] bool isClass() const { return marking_.programCount() > 1; }
    [[nodiscard]] classroom::CheckRequest withScenario(classroom::CheckRequest request) const;
    [[nodiscard]] const classroom::Verdict* verdictAt(int row, int column) const;
    void showReports();
    void showCase();

    const DocumentBase& document_;
    Marking marking_{this};
    classroom::Reports reports_; ///< The table's.
    TableModel model_;
    TableView* table_;
    QLabel* heading_;
    QComboBox* source_;
    QLabel* call_;
    QLineEdit* name_;
    ValueView* expected_;
    ValueView* got_;
    QWidget* nameRow_ = nullptr;
    QWidget* expectedColumn_ = nullptr;
    QWidget* gotColumn_ = nullptr;
    QString title_;
};

} // namespace playbench
