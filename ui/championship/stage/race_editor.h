#pragma once

#include "core/championship/rules/session_score.h"
#include "ui/championship/stage/season_clock.h"
#include "ui/common/stage/drag_tracker.h"
#include "ui/common/tables/column_tabs.h"
#include "ui/common/tables/record_table.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;

namespace playbench::championship {

/// One session's results, followed by the drivers who are not in it. Rows can be dragged into order.
class RaceEditor : public QWidget {
public:
    RaceEditor(SeasonDocument& document, NoticeBar& notice, const SeasonClock& clock);

    /// `row` is among the session's results; -1 for none.
    void open(int round, int session, int row = -1);
    void focusName();
    /// The order follows the session's results or, if it names one of them, replaces them.
    bool addFinishers(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showHeader(const Round& round);
    [[nodiscard]] QSet<int> unusedColumns() const;
    /// What the stewards decided about a row, in words. Empty for nothing.
    [[nodiscard]] QString decisionsAt(int row) const;
    /// Whether this is a what-if's race that is yet to be run. The first move then fills in all the others
    /// too.
    [[nodiscard]] bool isProjected() const;
    /// Returns the row that the driver of `row` then has.
    int fillIfProjected(Scenario& next, int row) const;
    QWidget* makeHeader();
    std::vector<RecordColumn> makeColumns();
    [[nodiscard]] const Session& session() const;
    [[nodiscard]] int resultCount() const { return static_cast<int>(session().results.size()); }
    /// For a driver who is not in the session, the result that they would start with.
    [[nodiscard]] Entry entryAt(int row) const;
    void editEntry(int row, const QString& label, const std::function<void(Scenario&, Entry&)>& change);
    void setPosition(int row, const QString& text);
    /// Returns the row that it ends up in.
    int moveRow(int from, int to, Gesture gesture = {});
    void setTime(int row, const QString& text);
    void fillMenu(QMenu& menu);
    void beginDrag(int row, QPoint globalPosition);

    SeasonDocument& document_;
    NoticeBar& notice_;
    const SeasonClock& clock_;
    int round_ = 0;
    int session_ = 0;
    QList<Driver> absent_;
    std::vector<Score> scores_;
    DragTracker drag_;

    RecordTable* table_;
    ColumnTabs* columns_;
    QLabel* hint_ = nullptr;
    QLineEdit* name_ = nullptr;
    QComboBox* sessions_ = nullptr;
    QComboBox* scale_ = nullptr;
};

} // namespace playbench::championship
