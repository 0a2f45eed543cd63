#include "ui/shell/import/source_table.h"

#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"

#include <QAbstractItemView>
#include <QHeaderView>

namespace playbench {
namespace {

constexpr int mostColumns = 100;
constexpr int widestColumn = 260;

QColor tintOf(const QString& cell) {
    static const QHash<QString, QColor> tints{{"h", {110, 115, 130, 150}},
                                              {"m", {215, 115, 55, 150}},
                                              {"1", {60, 130, 235, 150}},
                                              {"s", {50, 175, 90, 150}},
                                              {"", {230, 50, 50, 150}}};
    return tints.value(cell, Qt::transparent);
}

} // namespace

SourceTable::SourceTable(const SourceView& view, ColumnChoices& columns, const std::function<void()>& changed)
    : view_(view) {
    setObjectName("source");
    setAccessibleName(Ui::tr("What the file holds"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    const bool isBoard = !view.symbols.isEmpty();
    const int firstRow = !isBoard && !view.roles.empty() ? 1 : 0;
    qsizetype width = view.headers.size();
    for (const SheetRow& row : view.rows)
        width = std::max(width, row.cells.size());
    setColumnCount(static_cast<int>(std::min<qsizetype>(width, mostColumns)));
    setRowCount(firstRow + static_cast<int>(view.rows.size()));
    QStringList lines(firstRow);
    for (const SheetRow& row : view.rows) {
        for (int column = 0; column < std::min<qsizetype>(row.cells.size(), columnCount()); ++column) {
            const QString& text = row.cells[column];
            auto* item = new QTableWidgetItem(
                isBoard && (text == "empty" || text == "space") ? QString() : text.left(200).simplified());
            if (isBoard) {
                item->setBackground(tintOf(view.chosen.value(view.symbols.indexOf(text))));
                item->setTextAlignment(Qt::AlignCenter);
            } else if (view.chosen.value(column) == ignoredKey) {
                item->setForeground(theme().quietText);
            }
            setItem(static_cast<int>(lines.size()), column, item);
        }
        lines << QString::number(row.line);
    }
    QStringList headings = view.headers.mid(0, columnCount());
    while (headings.size() < columnCount())
        headings << (isBoard ? QString::number(headings.size()) : QString());
    setVerticalHeaderLabels(lines);
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setVisible(isBoard || (view.hasHeadings && !view.headers.isEmpty()));
    horizontalHeader()->setDefaultAlignment(isBoard ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setShowGrid(columnCount() > 1);
    resizeColumnsToContents();
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, std::min(columnWidth(column), widestColumn));
    horizontalHeader()->setStretchLastSection(columnCount() == 1 && !isBoard);
    if (firstRow > 0)
        addRoles(columns, changed);
}

void SourceTable::addRoles(ColumnChoices& columns, const std::function<void()>& changed) {
    QStringList ids;
    QStringList labels;
    for (const auto& [id, label] : view_.roles) {
        ids << id;
        labels << label.translated();
    }
    for (int column = 0; column < std::min<qsizetype>(view_.chosen.size(), columnCount()); ++column) {
        QComboBox* box = makeComboBox("role-" + QString::number(column + 1),
                                      Ui::tr("Role of the column “%1”").arg(view_.headers[column]), labels,
                                      [=, this, &columns](int index) {
                                          assign(column, ids[index], columns);
                                          changed();
                                      });
        box->setCurrentIndex(static_cast<int>(ids.indexOf(view_.chosen[column])));
        box->view()->setMinimumWidth(box->sizeHint().width());
        setCellWidget(0, column, box);
        setRowHeight(0, box->sizeHint().height() + 4);
        setColumnWidth(column,
                       std::max(columnWidth(column), fontMetrics().horizontalAdvance(box->currentText()) +
                                                         (3 * fontMetrics().height())));
    }
}

QString SourceTable::referenceTo(int column) const {
    const QString& heading = view_.headers[column];
    return view_.hasHeadings && !heading.isEmpty() && !heading.contains('\n') &&
                   view_.headers.count(heading) == 1
               ? heading
               : '#' + QString::number(column + 1);
}

void SourceTable::assign(int column, const QString& role, ColumnChoices& columns) const {
    const QString& old = view_.chosen[column];
    const auto isField = [](const QString& key) { return key != ignoredKey && key != resultsKey; };
    if (isField(old))
        columns[old] = QString();
    if (isField(role))
        columns[role] = referenceTo(column);
    QStringList ignored = columns.value(ignoredKey).split('\n', Qt::SkipEmptyParts);
    ignored.removeAll(referenceTo(column));
    if (role == ignoredKey)
        ignored << referenceTo(column);
    columns[ignoredKey] = ignored.join('\n');
    if (role != resultsKey && old != resultsKey)
        return;
    QStringList races;
    for (int other = 0; other < view_.chosen.size(); ++other)
        if ((other == column ? role : view_.chosen[other]) == resultsKey)
            races << referenceTo(other);
    columns[resultsKey] = races.join('\n');
}

} // namespace playbench
