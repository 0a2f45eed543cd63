#pragma once

#include "ui/common/tables/table_view.h"

#include <QTabBar>

namespace playbench {

/// For a table with more columns than a small window has room for: a tab for each group of them, to go under
/// it. The chosen group is shown, with as many others as fit, so that nothing scrolls sideways. Columns in no
/// group come first, and are always shown. Where everything fits, the tabs hide.
class ColumnTabs : public QTabBar {
public:
    struct Group {
        QString title;
        QList<int> columns;
    };

    ColumnTabs(TableView& table, QList<Group> groups);

    /// Call when the table's contents have changed. The `unused` columns are never shown.
    void refresh(const QSet<int>& unused);
    /// Brings a column into view, even an unused one.
    void reveal(int column);

private:
    void fit();
    void setShown(const Group& group, bool isShown);
    [[nodiscard]] int overflow() const;

    TableView& table_;
    QList<Group> groups_;
    QSet<int> unused_;
};

} // namespace playbench
