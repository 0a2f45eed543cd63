#pragma once

#include "core/common/table.h"

#include <QWidget>

class QMenu;
class QTabBar;
class QToolButton;

namespace playbench {

/// A tab for each of the first three tables, and the rest under More.
class ResultTabs : public QWidget {
    Q_OBJECT

public:
    ResultTabs();

    void setTables(const TableSources& sources);
    void setCurrent(const QString& name);
    /// Whether the current table is one of those under More.
    [[nodiscard]] bool isCurrentFolded() const;

signals:
    void chosen(const QString& name);

private:
    void fillMenu(QMenu& menu);

    QStringList names_;
    QStringList titles_;
    QString current_;
    QTabBar* bar_;
    QToolButton* more_;
};

} // namespace playbench
