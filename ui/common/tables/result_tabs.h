#pragma once

#include "core/common/table.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace playbench {

/// A tab for each table that fits, always in the same order, and the rest under More.
class ResultTabs : public QWidget {
    Q_OBJECT

public:
    /// `first` names the most useful tables, best first. The others follow in their own order.
    explicit ResultTabs(QStringList first);

    void setTables(const TableSources& sources);
    void setCurrent(const QString& name);
    /// Keeps the tabs within `width` even where there is more room, which may only be lent.
    void setMostWidth(int width);

    [[nodiscard]] const QString& firstName() const { return first_.first(); }
    /// Whether the current table is one of those under More.
    [[nodiscard]] bool isCurrentFolded() const { return names_.indexOf(current_) >= shown_; }
    /// What the tabs that fit in `width` take of it, with More.
    [[nodiscard]] int widthUsedOf(int width) const { return widthOf(countWithin(width)); }
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void chosen(const QString& name);
    /// The current table, or the tabs in view, are different.
    void arranged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Bar;

    [[nodiscard]] int widthOf(int count) const;
    [[nodiscard]] int countWithin(int width) const;
    void arrange();
    void fillMenu(QMenu& menu);

    QStringList first_;
    QStringList names_;
    QString current_;
    int shown_ = 0;
    int mostWidth_ = QWIDGETSIZE_MAX;
    Bar* bar_;
    QToolButton* more_;
};

} // namespace playbench
