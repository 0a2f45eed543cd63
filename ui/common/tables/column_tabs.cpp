#include "ui/common/tables/column_tabs.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"

#include <QHeaderView>
#include <QScrollBar>

namespace playbench {

ColumnTabs::ColumnTabs(TableView& table, QList<Group> groups) : table_(table), groups_(std::move(groups)) {
    named(this, table.objectName() + "Columns", Ui::tr("The columns in view"));
    setExpanding(false);
    setUsesScrollButtons(false);
    QHeaderView& header = *table.horizontalHeader();
    for (const Group& group : std::as_const(groups_)) {
        addTab(group.title);
        for (const int column : group.columns)
            header.moveSection(header.visualIndex(column), header.count() - 1);
    }
    connect(this, &QTabBar::currentChanged, this, &ColumnTabs::fit);
    connect(&table, &TableView::resized, this, &ColumnTabs::fit);
    // Rows that come into view may widen a column.
    connect(table.verticalScrollBar(), &QScrollBar::valueChanged, this, &ColumnTabs::fit);
}

void ColumnTabs::refresh(const QSet<int>& unused) {
    unused_ = unused;
    const auto isUsed = [this](int column) { return !unused_.contains(column); };
    for (int tab = 0; tab < count(); ++tab)
        setTabVisible(tab, std::ranges::any_of(groups_[tab].columns, isUsed));
    fit();
}

void ColumnTabs::reveal(int column) {
    refresh(unused_ - QSet{column});
    for (int tab = 0; tab < count() && table_.isColumnHidden(column); ++tab)
        if (groups_[tab].columns.contains(column))
            setCurrentIndex(tab);
}

void ColumnTabs::fit() {
    // Only what is shown can be measured.
    for (const Group& group : std::as_const(groups_))
        setShown(group, true);
    table_.fitColumns(TableView::WidenOnly);
    setVisible(overflow() > 0);
    for (int tab = count() - 1; tab >= 0 && overflow() > 0; --tab)
        setShown(groups_[tab], tab == currentIndex());
    table_.narrowToFit();
}

void ColumnTabs::setShown(const Group& group, bool isShown) {
    for (const int column : group.columns)
        table_.setColumnHidden(column, !isShown || unused_.contains(column));
}

int ColumnTabs::overflow() const {
    return table_.horizontalHeader()->length() - table_.roomForColumns();
}

} // namespace playbench
