#pragma once

#include <QTableView>

namespace playbench {

/// The look and the Copy of every table.
class TableView : public QTableView {
    Q_OBJECT

public:
    /// A header role: true for a narrow column whose title runs upward.
    static constexpr int UprightRole = Qt::UserRole;

    TableView(const QString& name, const QString& label);

    /// Puts the selected cells on the clipboard as tab-separated text, or the whole table and its header if
    /// none are.
    void copy();
    /// Sizes the columns to their first rows. Only widening them keeps a table that changes from jittering.
    enum Fit { Exactly, WidenOnly };
    void fitColumns(Fit fit);
    /// Shown in place of rows when there are none.
    void setPlaceholder(const QString& text);

signals:
    /// A chance to add entries before the context menu opens.
    void menuOpening(QMenu& menu);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString placeholder_;
};

} // namespace playbench
