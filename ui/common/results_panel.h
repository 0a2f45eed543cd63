#pragma once

#include "core/common/kind.h"
#include "ui/common/latest_job.h"
#include "ui/common/table_model.h"
#include "ui/common/table_view.h"

class QLabel;
class QLineEdit;
class QTabBar;
class QToolButton;
class QVBoxLayout;

namespace playbench {

/// A page's result tables: three as tabs and the rest under More. Only the one in view is computed.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    /// How a page wants one of its tables shown.
    struct Look {
        TableModel::Decorator decorator;
        QStringList hiddenColumns;   ///< They are still exported.
        QStringList firstColumns;    ///< Shown before the others, whatever their order in the file.
        QWidget* controls = nullptr; ///< Shown above the table.
        QWidget* beside = nullptr;   ///< Shown to its left.
        QWidget* below = nullptr;
        QString wrappedColumn; ///< Sentences: it takes the spare width, and two lines.
        /// Lays the table out afresh for the screen, on another thread. Exports do not see it.
        std::function<Table(const Table&)> reshape;
        bool sharesWidth = false; ///< The columns after the first divide the width equally.
    };

    /// `tabs` names the tables that start as tabs.
    explicit ResultsPanel(QStringList tabs);

    void setSources(TableSources sources, LatestJob::Running running = LatestJob::Cancel);
    void setLook(const QString& table, const Look& look);
    void setProblemCount(int count);
    /// For a narrow panel, whose tabs need their whole row.
    void moveToolsBelow();

    [[nodiscard]] const TableSources& sources() const { return sources_; }
    [[nodiscard]] const QString& currentName() const { return current_; }
    [[nodiscard]] TableView& view() const { return *view_; }

    /// The table in view, which is out of date while the panel is busy.
    [[nodiscard]] const Table& table() const { return model_.table(); }
    [[nodiscard]] bool isBusy() const { return job_.isBusy(); }
    /// The selected row of table(), or -1.
    [[nodiscard]] qint64 currentRow() const;

    void showTable(const QString& name);
    /// Shows the table, and selects the place once it is computed.
    void pointAt(const TablePlace& place);
    /// Selects a row, without emitting rowChosen, if `table` is the one in view.
    void follow(const QString& table, qint64 row);

signals:
    /// The user went to a row of the table in view.
    void rowChosen(const QString& name, const playbench::Table& table, qint64 row);
    void tableShown(const QString& name, const playbench::Table& table);
    void exportRequested();

private:
    void fillMoreMenu(QMenu& menu);
    void compute(LatestJob::Running running);
    void display(const QString& name, Table table);
    void select(qint64 row, const QString& column);
    void announce(const QModelIndex& index);
    void cycleSort(int column);

    TableSources sources_;
    QStringList tabNames_;
    QString current_;
    QString displayed_;
    QHash<QString, Look> looks_;
    std::optional<TablePlace> pendingPlace_;
    bool isSelectingForPage_ = false;
    LatestJob job_;

    TableModel model_;
    QTabBar* tabs_;
    TableView* view_;
    QLineEdit* filter_;
    QLabel* note_;
    QToolButton* problems_;
    QWidget* tools_ = nullptr;
    QWidget* controlsSlot_;
    QWidget* besideSlot_;
    QWidget* belowSlot_;
};

} // namespace playbench
