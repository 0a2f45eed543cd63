#pragma once

#include "core/common/table.h"
#include "ui/common/tables/resizable_model.h"

#include <QCache>

namespace playbench {

/// Shows any result Table, translated, sorted and filtered.
class TableModel : public ResizableModel {
    Q_OBJECT

public:
    /// Lets a page colour cells or give them icons and tooltips. An invalid result leaves the default.
    using Decorator = std::function<QVariant(const Table& table, qint64 row, const QString& column,
                                             const Cell& cell, int role)>;

    using ResizableModel::ResizableModel;

    /// Keeps the sort order and the selection when the columns are the same as before.
    void setTable(Table table);
    void setDecorator(Decorator decorator) { decorator_ = std::move(decorator); }
    void setUprightTitles(bool isUpright) { hasUprightTitles_ = isUpright; }
    /// Keeps the rows with a cell that holds `text`, whatever its case and accents.
    void setFilter(const QString& text);

    [[nodiscard]] const Table& table() const { return table_; }
    /// Sorting and filtering read every row, which a huge table cannot afford.
    [[nodiscard]] bool canArrange() const;
    [[nodiscard]] qint64 sourceRow(int row) const { return order_ ? (*order_)[row] : row; }
    /// Whether a filter or a sort is on.
    [[nodiscard]] bool isArranged() const { return order_.has_value(); }
    /// These columns as they are on screen: filtered, sorted and translated. Plain numbers stay numbers.
    [[nodiscard]] Table asShown(const QList<int>& columns) const;
    /// -1 when the row is filtered out or does not exist.
    [[nodiscard]] int shownRow(qint64 sourceRow) const;

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    using Order = std::optional<std::vector<int>>;

    [[nodiscard]] Order arrange(const Table& table) const;
    [[nodiscard]] Qt::Alignment alignmentOf(int column) const;

    Table table_;
    Order order_;
    Decorator decorator_;
    bool hasUprightTitles_ = false;
    QString filter_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    mutable QCache<qint64, Row> cache_{200};
};

} // namespace playbench
