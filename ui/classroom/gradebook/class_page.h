#pragma once

#include "core/classroom/gradebook/gradebook.h"
#include "ui/common/page/page.h"

namespace playbench {

class WorkView;

/// The tab of a class: the grid of marks, under the work behind the one that is selected.
class ClassPage : public GamePage<classroom::Gradebook> {
public:
    ClassPage();

    [[nodiscard]] QImage picture() const override;
    void extendExportMenu(QMenu& menu) override;

protected:
    [[nodiscard]] QList<TableEntry> tablesIn(Mode mode) const override;
    [[nodiscard]] double resultsShare(QSize) const override { return 0.56; }
    void showRow(const Table& table, qint64 row, const QString& column) override;
    void showAnchor(const QList<int>& anchor) override;

private:
    QWidget* makeSidePanel();
    QWidget* makeFileChooser(const QString& name, const QString& label,
                             QString classroom::ClassSetup::* member);
    /// Checks with this setup, and commits both as one step. If it fails, nothing changes.
    void checkWith(const classroom::ClassSetup& setup);
    void showSummary();
    void exportFeedback();
    void exportForMoodle();
    [[nodiscard]] bool mayExportUnfinished();

    WorkView* work_;
    FilesInUse filesInUse_;
};

} // namespace playbench
