#include "ui/common/tables/table_model.h"

#include "core/common/names.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/table_view.h"

#include <algorithm>

namespace playbench {
namespace {

constexpr qint64 mostArrangedCells = 400'000;
/// A view's header keeps a record for every row, so a longer table shows its start; it still exports whole.
constexpr qint64 mostShownRows = 5'000'000;

bool isSmallEnough(const Table& table) {
    return table.hasHeader && table.rowCount * std::ssize(table.columns) <= mostArrangedCells;
}

bool hasSameColumns(const Table& left, const Table& right) {
    return std::ranges::equal(left.columns, right.columns, {}, &Column::name, &Column::name);
}

} // namespace

TableModel::Order TableModel::arrange(const Table& table) const {
    if ((sortColumn_ < 0 && filter_.isEmpty()) || !isSmallEnough(table))
        return std::nullopt;
    std::vector<int> order;
    std::vector<SortKey> keys(table.rowCount);
    for (int index = 0; index < table.rowCount; ++index) {
        const Row row = table.row(index);
        if (filter_.isEmpty() || std::ranges::any_of(row, [&](const Cell& cell) {
                return foldName(displayText(cell)).contains(filter_);
            }))
            order.push_back(index);
        if (sortColumn_ >= 0)
            keys[index] = sortKey(row[sortColumn_]);
    }
    std::ranges::stable_sort(order, [&](int left, int right) {
        // Empty cells stay last in either direction.
        if (keys[left].isNone != keys[right].isNone || sortOrder_ == Qt::AscendingOrder)
            return keys[left] < keys[right];
        return keys[right] < keys[left];
    });
    return order;
}

void TableModel::setTable(Table table) {
    const bool keepsColumns = hasSameColumns(table, table_);
    if (!keepsColumns)
        sortColumn_ = -1;
    Order order = arrange(table);
    const int rows = static_cast<int>(order ? std::ssize(*order) : std::min(table.rowCount, mostShownRows));
    const auto swap = [&] {
        table_ = std::move(table);
        order_ = std::move(order);
        cache_.clear();
    };
    if (keepsColumns) {
        changeContents(rows, swap);
        if (columnCount() > 0)
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        return;
    }
    beginResetModel();
    swap();
    resetRowCount(rows);
    endResetModel();
}

void TableModel::setFilter(const QString& text) {
    filter_ = foldName(text);
    setTable(table_);
}

void TableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column < columnCount() ? column : -1;
    sortOrder_ = order;
    setTable(table_);
}

bool TableModel::canArrange() const {
    return isSmallEnough(table_);
}

Table TableModel::asShown(const QList<int>& columns) const {
    Table shown{.rowCount = order_ ? std::ssize(*order_) : table_.rowCount,
                .hasHeader = table_.hasHeader,
                .note = table_.note,
                .isCut = table_.isCut};
    for (const int column : columns) {
        shown.columns.push_back(table_.columns[column]);
        shown.columns.back().name = shown.columns.back().title.translated();
    }
    shown.row = [table = table_, order = order_, decorate = decorator_, columns](qint64 index) {
        const qint64 source = order ? (*order)[index] : index;
        const Row whole = table.row(source);
        Row row;
        for (const int column : columns) {
            const Cell& cell = whole[column];
            const QVariant dressed =
                decorate ? decorate(table, source, table.columns[column].name, cell, Qt::DisplayRole)
                         : QVariant();
            const QString text = dressed.isValid() ? dressed.toString() : displayText(cell);
            const bool isPlainNumber = cell.isNumber() && !cell.as<Chance>() && text == displayText(cell);
            row.push_back(isPlainNumber ? cell : Cell(text));
        }
        return row;
    };
    return shown;
}

int TableModel::shownRow(qint64 sourceRow) const {
    const qint64 row = order_ ? std::ranges::find(*order_, sourceRow) - order_->begin() : sourceRow;
    return row >= 0 && row < rowCount() ? static_cast<int>(row) : -1;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

Qt::Alignment TableModel::alignmentOf(int column) const {
    const ColumnType type = table_.columns[column].type;
    if (!table_.hasHeader || type == ColumnType::Flag || type == ColumnType::Mark)
        return Qt::AlignCenter;
    return Qt::AlignVCenter | (type == ColumnType::Number ? Qt::AlignRight : Qt::AlignLeft);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const qint64 source = sourceRow(index.row());
    if (!cache_.contains(source))
        cache_.insert(source, new Row(table_.row(source)));
    const Cell& cell = (*cache_[source])[index.column()];
    if (decorator_)
        if (QVariant decoration = decorator_(table_, source, table_.columns[index.column()].name, cell, role);
            decoration.isValid())
            return decoration;

    constexpr int longEnoughToBeCut = 24;
    switch (role) {
    case Qt::DisplayRole: return displayText(cell);
    case Qt::TextAlignmentRole: return static_cast<int>(alignmentOf(index.column()));
    case Qt::ForegroundRole:
        return cell.as<bool>() ? (*cell.as<bool>() ? theme().accent : theme().quietText) : QVariant();
    case Qt::ToolTipRole:
        if (const Message reason =
                table_.explain ? table_.explain(source, table_.columns[index.column()].name) : Message();
            !reason.isEmpty())
            return plainToolTip(reason.translated());
        return displayText(cell).size() > longEnoughToBeCut ? plainToolTip(displayText(cell)) : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? section : QVariant();
    if (section < 0 || section >= columnCount())
        return {};
    const Column& column = table_.columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.title.translated();
    case Qt::ToolTipRole: return plainToolTip(column.help.translated());
    case TableView::UprightRole: return column.type == ColumnType::Mark || (hasUprightTitles_ && section > 0);
    case Qt::TextAlignmentRole: return static_cast<int>(alignmentOf(section));
    default: return {};
    }
}

} // namespace playbench
