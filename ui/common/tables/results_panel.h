#pragma once

#include "core/files/import_options.h"
#include "ui/common/jobs/latest_job.h"
#include "ui/common/tables/table_look.h"
#include "ui/common/tables/table_view.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace playbench {

class ResultTabs;

/// A page's result tables. Only the one in view is computed.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    /// The panels that go with a table.
    struct Companions {
        QWidget* above = nullptr;
        QWidget* beside = nullptr; ///< To its left.
        QWidget* below = nullptr;
        QWidget* instead = nullptr; ///< Takes the rows' place. No table is made.
    };

    struct Listing {
        TableSources sources;             ///< The first three get tabs.
        QHash<QString, QString> captions; ///< A line on what each shows, by name.
    };

    ResultsPanel();

    /// If the table in view is not among them, the first takes its place. Call `recompute` if the rows may
    /// differ.
    void setListed(Listing listing);
    /// Keeps room for a caption of this many lines, so that none moves the table.
    void setCaptionLines(int lines);
    /// For when the rows in view are another document's.
    void forgetTable();
    void setLook(const QString& table, const TableLook& look);
    /// For a look that depends on the scenario. It is asked for each time that the table is.
    void setChangingLook(const QString& table, std::function<TableLook()> look);
    void setCompanions(const QString& table, const Companions& companions);
    void setProblemCount(int count);

    [[nodiscard]] const TableSources& sources() const { return sources_; }
    [[nodiscard]] const QString& currentName() const { return current_; }
    [[nodiscard]] TableLook lookOf(const QString& table) const;
    /// Whether a filter or a sort is on.
    [[nodiscard]] bool isArranged() const { return model_.isArranged(); }
    /// The rows and columns that are on screen, in their order and language.
    [[nodiscard]] Table asShown() const { return model_.asShown(view_->columnsShown()); }
    [[nodiscard]] bool isStopped() const {
        return job_.status() == LatestJob::Status::Stopped || job_.status() == LatestJob::Status::Failed;
    }
    [[nodiscard]] TableView& view() const { return *view_; }

    /// The table in view. It is only the scenario's while the panel is up to date.
    [[nodiscard]] const Table& table() const { return model_.table(); }
    [[nodiscard]] bool isUpToDate() const { return job_.isDone(); }
    /// Up to date, and not a draft.
    [[nodiscard]] bool isFinal() const { return isUpToDate() && refining_.isDone(); }
    /// The selected row of table(), or -1.
    [[nodiscard]] qint64 currentRow() const;

    void showTable(const QString& name);
    /// Computes the table in view again, for a look that has changed.
    void recompute(LatestJob::Running running = LatestJob::Cancel);
    /// Selects a row, without emitting rowChosen, if `table` is the one in view.
    void follow(const QString& table, qint64 row);
    void openFilter();

signals:
    /// The user went to a cell of the table in view.
    void rowChosen(const playbench::Table& table, qint64 row, const QString& column);
    void tableShown(const QString& name, const playbench::Table& table);
    /// The table in view is out of date, until the next tableShown.
    void outdated();
    /// The rows are gone, or dimmed: whatever was said of them should go too.
    void withdrawn();

    void exportRequested();

private:
    QWidget* makeHeader();
    void setUpView();
    void showCaption();
    void fitSpareColumns();
    void closeFilter();
    void showStatus(LatestJob::Status status);

    void display(const QString& name, const TableLook& look, Table table);
    void layOutColumns(const TableLook& look, bool isNewShape, bool hadRows);
    void select(qint64 row);
    void announce(const QModelIndex& index);
    void cycleSort(int column);

    TableSources sources_;
    QString current_;
    QString displayed_;

    QHash<QString, std::function<TableLook()>> looks_;
    QHash<QString, Companions> companions_;
    QHash<QString, QString> captions_;
    QStringList spareColumns_; ///< Of the table in view.
    bool isSelectingForPage_ = false;
    LatestJob job_{this};
    LatestJob refining_{this}; ///< Follows a draft, and leaves it in view.

    TableModel model_;
    ResultTabs* tabs_;
    TableView* view_;
    QLabel* caption_;
    QLineEdit* filter_;

    QLabel* note_;
    QToolButton* problems_;
    QToolButton* filterButton_;
    QToolButton* moreColumns_; ///< Shown while spare columns do not fit.
    QWidget* body_ = nullptr;
    QWidget* aboveSlot_;
    QWidget* besideSlot_;
    QWidget* belowSlot_;
    QWidget* insteadSlot_;
};

} // namespace playbench
