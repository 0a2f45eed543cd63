#include "ui/common/tables/table_view.h"

#include "core/common/csv.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace playbench {
namespace {

class Header : public QHeaderView {
public:
    Header() : QHeaderView(Qt::Horizontal) {}

protected:
    [[nodiscard]] QSize sectionSizeFromContents(int section) const override {
        if (!isUpright(section))
            return QHeaderView::sectionSizeFromContents(section);
        return {fontMetrics().height(),
                std::min(fontMetrics().height() * 7, fontMetrics().horizontalAdvance(title(section)) + 10)};
    }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        if (!isUpright(section))
            return QHeaderView::paintSection(painter, box, section);
        painter->setPen(theme().line);
        painter->drawLine(box.bottomLeft(), box.bottomRight());
        painter->translate(box.bottomLeft());
        painter->rotate(-90);
        drawFitted(*painter, QRectF(4, 0, box.height() - 6, box.width()), title(section), theme().quietText);
    }

private:
    [[nodiscard]] bool isUpright(int section) const {
        return model()->headerData(section, Qt::Horizontal, TableView::UprightRole).toBool();
    }
    [[nodiscard]] QString title(int section) const {
        return model()->headerData(section, Qt::Horizontal).toString();
    }
};

/// Keeps a number at the right of its column clear of the text at the left of the next.
class SpacedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += u"\u00a0\u00a0";
    }
};

QString clipboardField(const QVariant& value) {
    QString text = value.toString();
    bool isNumber = false;
    QLocale().toDouble(text, &isNumber);
    return csvField(std::move(text), isNumber, u'\t');
}

} // namespace

TableView::TableView(const QString& name, const QString& label) {
    setObjectName(name);
    setAccessibleName(label);
    setHorizontalHeader(new Header);
    setItemDelegate(new SpacedDelegate(this));
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(70);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(10);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setMinimumSectionSize(22);
    // Only the first rows are measured at once, so the rest are as they come into view.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        widenToFit();
        fitRows();
    });
}

void TableView::copy() {
    if (isStale_)
        return QToolTip::showText(mapToGlobal(rect().center()),
                                  Ui::tr("This table is not worked out yet, so nothing was copied."), this);
    const bool isWhole = !selectionModel()->hasSelection();
    QRect area = isWhole ? QRect(0, 0, model()->columnCount(), model()->rowCount()) : QRect();
    for (const QItemSelectionRange& range : selectionModel()->selection())
        area |= QRect(range.left(), range.top(), range.width(), range.height());
    constexpr qint64 mostCells = 1'000'000;
    if (qint64{area.width()} * area.height() > mostCells)
        return QToolTip::showText(mapToGlobal(rect().center()),
                                  Ui::tr("That is too much to copy. Export it instead."), this);

    QList<int> columns = columnsShown();
    columns.removeIf([&area](int column) { return column < area.left() || column > area.right(); });

    QString text;
    const auto addLine = [&](auto valueOf) {
        QStringList fields;
        for (const int column : std::as_const(columns))
            fields << clipboardField(valueOf(column));
        text += fields.join('\t') + '\n';
    };
    // A matrix shows its row and column numbers as rulers, which are not part of it.
    if (isWhole && verticalHeader()->isHidden())
        addLine([&](int column) { return model()->headerData(column, Qt::Horizontal); });
    for (int row = area.top(); row <= area.bottom(); ++row)
        if (isWhole || selectionModel()->rowIntersectsSelection(row))
            addLine([&](int column) {
                const QModelIndex index = model()->index(row, column);
                return isWhole || selectionModel()->isSelected(index) ? index.data() : QVariant();
            });
    QApplication::clipboard()->setText(text);
}

void TableView::fitColumns(Fit fit) {
    constexpr int sampledRows = 40;
    constexpr int sampledColumns = 100;
    const QRect start(0, 0, std::min(model()->columnCount(), sampledColumns),
                      std::min(model()->rowCount(), sampledRows));
    fitCells(start, fit);
    if (!start.contains(cellsInView()))
        fitCells(cellsInView(), WidenOnly);
}

void TableView::widenToFit() {
    // A matrix has no header row, and its cells are all alike.
    if (verticalHeader()->isHidden())
        fitCells(cellsInView(), WidenOnly);
}

void TableView::fitRows() {
    if (!wordWrap())
        return;
    const int oneLine = verticalHeader()->defaultSectionSize();
    for (int row = std::max(0, rowAt(0)); row < model()->rowCount() && rowViewportPosition(row) < height();
         ++row)
        setRowHeight(row, std::max(oneLine, sizeHintForRow(row)));
}

int TableView::roomForColumns() const {
    return maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
}

void TableView::narrowToFit() {
    const QList<int> columns = columnsShown();
    const int narrowest = fontMetrics().height() * 4;
    while (horizontalHeader()->length() > roomForColumns() && !columns.isEmpty()) {
        const int widest = std::ranges::max(columns, {}, [this](int column) { return columnWidth(column); });
        if (columnWidth(widest) <= narrowest)
            return;
        setColumnWidth(widest, columnWidth(widest) - 4);
    }
}

QRect TableView::cellsInView() const {
    const auto orLast = [](int index, int count) { return index < 0 ? count - 1 : index; };
    const QHeaderView* header = horizontalHeader();
    return {QPoint(std::max(0, header->visualIndexAt(0)), std::max(0, rowAt(0))),
            QPoint(orLast(header->visualIndexAt(viewport()->width()), header->count()),
                   orLast(rowAt(viewport()->height()), model()->rowCount()))};
}

void TableView::fitCells(const QRect& cells, Fit fit) {
    // A long text is cut, and has a tooltip, rather than push the other columns out of sight.
    const int widest = std::max(width() * 2 / 5,
                                fontMetrics().averageCharWidth() * (model()->columnCount() <= 4 ? 108 : 36));
    constexpr int padding = 10;
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    option.features &= ~QStyleOptionViewItem::WrapText;
    for (int place = cells.left(); place <= cells.right(); ++place) {
        const int column = horizontalHeader()->logicalIndex(place);
        if (isColumnHidden(column))
            continue;
        const bool isUpright = model()->headerData(column, Qt::Horizontal, UprightRole).toBool();
        int width =
            isUpright
                ? fontMetrics().horizontalAdvance("(22)") + 6
                : fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()) +
                      2 * padding;
        for (int row = cells.top(); row <= cells.bottom(); ++row)
            width = std::max(width, itemDelegate()->sizeHint(option, model()->index(row, column)).width() +
                                        (isUpright ? 0 : padding));
        width = std::min(width, widest);
        if (fit == Exactly || width > columnWidth(column))
            setColumnWidth(column, width);
    }
}

QList<int> TableView::columnsShown() const {
    QList<int> columns;
    for (int place = 0; place < horizontalHeader()->count(); ++place)
        if (const int column = horizontalHeader()->logicalIndex(place); !isColumnHidden(column))
            columns << column;
    return columns;
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    emit resized();
}

void TableView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addAction(lineIcon("copy"), Ui::tr("Copy"), this, &TableView::copy);
    menu.addAction(Ui::tr("Copy the whole table"), this, [this] {
        clearSelection();
        copy();
    });
    emit menuOpening(menu);
    menu.exec(event->globalPos());
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTableView::keyPressEvent(event);
}

void TableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().quietText);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     placeholder_);
}

} // namespace playbench
