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
    /// Rows that are out of date cannot be copied.
    void setStale(bool isStale) { isStale_ = isStale; }
    /// Sizes the columns to their text, as it is drawn. Only widening them keeps a table that changes from
    /// jittering.
    enum Fit { Exactly, WidenOnly };
    void fitColumns(Fit fit);
    /// For when other rows have come into view.
    void widenToFit();
    /// Takes from the widest columns until none is out of sight.
    void narrowToFit();
    /// Where text is wrapped, gives the rows in view the height that it needs.
    void fitRows();
    /// The scroll bar's room is always kept, or hiding a column could take the bar away and bring the column
    /// back.
    [[nodiscard]] int roomForColumns() const;
    /// Those that are not hidden, in their order on screen.
    [[nodiscard]] QList<int> columnsShown() const;
    /// Shown in place of rows when there are none.
    void setPlaceholder(const QString& text);

signals:
    /// A chance to add entries before the context menu opens.
    void menuOpening(QMenu& menu);
    void resized();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In both, x is a column's place on screen, and y a row.
    [[nodiscard]] QRect cellsInView() const;
    void fitCells(const QRect& cells, Fit fit);

    QString placeholder_;
    bool isStale_ = false;
};

} // namespace playbench
