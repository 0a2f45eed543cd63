#include "ui/common/tables/results_panel.h"

#include "ui/common/jobs/job_card.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/result_tabs.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QGraphicsOpacityEffect>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace playbench {
namespace {

void showOnly(QWidget* slot, QWidget* wanted) {
    for (QWidget* child : slot->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        child->setVisible(child == wanted);
    slot->setVisible(wanted != nullptr);
}

/// The columns that have nothing in any row. A long table is not searched.
QSet<int> emptyColumnsOf(const Table& table) {
    constexpr qint64 mostCellsSearched = 20'000;
    QSet<int> empty;
    if (!table.hasHeader || table.rowCount == 0 ||
        table.rowCount * std::ssize(table.columns) > mostCellsSearched)
        return empty;
    for (int column = 0; column < std::ssize(table.columns); ++column)
        // A grid keeps the races that are still to be run.
        if (table.columns[column].type != ColumnType::Mark)
            empty << column;
    for (qint64 index = 0; index < table.rowCount && !empty.isEmpty(); ++index) {
        const Row row = table.row(index);
        empty.removeIf([&row](int column) { return !displayText(row[column]).isEmpty(); });
    }
    return empty;
}

} // namespace

ResultsPanel::ResultsPanel()
    : tabs_(new ResultTabs), view_(new TableView("results", Ui::tr("Results"))),
      caption_(makeWrappedLabel({}, "quiet")),
      filter_(named(new QLineEdit, "filter", Ui::tr("Filter the rows"))),
      note_(makeWrappedLabel({}, "quiet")),
      problems_(makeIconButton("problems", Ui::tr("Problems"), "warning", [this] { showTable("problems"); })),
      filterButton_(makeIconButton("filterButton", Ui::tr("Filter the rows"), "search",
                                   [this] { filter_->isHidden() ? openFilter() : closeFilter(); })),
      moreColumns_(makeToolButton(makeAction(this, "moreColumns", {}, {}, {}, [this] { fitSpareColumns(); }),
                                  Qt::ToolButtonTextOnly)),
      aboveSlot_(makeColumn({})), besideSlot_(makeRow({})), belowSlot_(makeColumn({})),
      insteadSlot_(makeColumn({})) {
    setUpView();
    // The card is not the view's own child, so as not to be dimmed with it.
    QWidget* rows = makeColumn({view_});
    showJobOver(rows, job_, "tableJob", Ui::tr("Working it out…"));
    connect(&job_, &LatestJob::statusChanged, this, &ResultsPanel::showStatus);
    body_ = makeRow({besideSlot_, rows});
    static_cast<QBoxLayout*>(body_->layout())->setStretch(1, 1);
    caption_->setObjectName("tableCaption");
    QWidget* footer = makeRow({caption_, moreColumns_, problems_});
    moreColumns_->setProperty("role", "tab");
    moreColumns_->defaultAction()->setCheckable(true);
    moreColumns_->defaultAction()->setToolTip(Ui::tr("Show the columns that do not fit"));
    static_cast<QBoxLayout*>(footer->layout())->setStretch(0, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(makeHeader());
    layout->addWidget(filter_);
    layout->addWidget(aboveSlot_);
    layout->addWidget(body_, 1);
    layout->addWidget(insteadSlot_, 1);
    layout->addWidget(note_);
    layout->addWidget(belowSlot_);
    layout->addWidget(footer);
    for (QWidget* widget : QWidgetList{problems_, moreColumns_, filter_, aboveSlot_, besideSlot_, belowSlot_,
                                       insteadSlot_, note_})
        widget->hide();
}

void ResultsPanel::setCaptionLines(int lines) {
    caption_->setMinimumHeight(std::max(fontMetrics().height() * lines, problems_->sizeHint().height()));
}

QWidget* ResultsPanel::makeHeader() {
    connect(tabs_, &ResultTabs::chosen, this, &ResultsPanel::showTable);
    filter_->setPlaceholderText(Ui::tr("Show only the rows that hold…"));
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        model_.setFilter(text);
        view_->widenToFit();
    });
    QAction* close =
        makeAction(filter_, "closeFilter", Ui::tr("Close the filter"), {}, Qt::Key_Escape, [this] {
            view_->setFocus();
            closeFilter();
        });
    close->setShortcutContext(Qt::WidgetShortcut);
    static_cast<QWidget*>(filter_)->addAction(close);
    filterButton_->defaultAction()->setCheckable(true);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setProperty("role", "caution");

    QAction* csv = makeAction(this, "exportCsv", "CSV", {}, {}, [this] { emit exportRequested(); });
    csv->setToolTip(Ui::tr("Export this table"));
    QWidget* header = makeRow({tabs_, filterButton_, makeToolButton(csv, Qt::ToolButtonTextOnly)});
    header->layout()->setSpacing(2);
    static_cast<QBoxLayout*>(header->layout())->setStretch(0, 1);
    return header;
}

void ResultsPanel::setUpView() {
    view_->setModel(&model_);
    connect(view_, &TableView::resized, this, &ResultsPanel::fitSpareColumns);
    view_->horizontalHeader()->setSectionsClickable(true);
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->horizontalHeader()->setSortIndicatorClearable(true);
    // A click on a header sorts, and should not also select the column.
    disconnect(view_->horizontalHeader(), SIGNAL(sectionPressed(int)), view_, SLOT(selectColumn(int)));
    connect(view_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                view_->clearSelection();
                view_->horizontalHeader()->setSortIndicatorShown(column >= 0 && model_.canArrange());
                model_.sort(column, order);
                view_->widenToFit();
            });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (view_->hasFocus() && view_->selectionModel()->hasSelection())
                    announce(index);
            });
    connect(view_, &QTableView::clicked, this, &ResultsPanel::announce);
    connect(view_, &TableView::menuOpening, this, [this](QMenu& menu) {
        const int column = view_->currentIndex().column();
        menu.addAction(Ui::tr("Sort by this column"), this, [this, column] { cycleSort(column); })
            ->setEnabled(column >= 0 && model_.canArrange());
        menu.addAction(lineIcon("export"), Ui::tr("Export this table"), this, &ResultsPanel::exportRequested);
    });
}

void ResultsPanel::setListed(Listing listing) {
    sources_ = std::move(listing.sources);
    captions_ = std::move(listing.captions);
    if (!findTable(sources_, current_))
        current_ = sources_.front().name;
    tabs_->setTables(sources_);
    tabs_->setCurrent(current_);
}

void ResultsPanel::forgetTable() {
    const QScopedValueRollback guard(isSelectingForPage_, true);
    displayed_.clear();
    spareColumns_.clear();
    moreColumns_->hide();
    model_.setTable({});
    view_->setPlaceholder({});
    note_->hide();
    emit withdrawn();
}

void ResultsPanel::setLook(const QString& table, const TableLook& look) {
    setChangingLook(table, [look] { return look; });
}

void ResultsPanel::setChangingLook(const QString& table, std::function<TableLook()> look) {
    looks_[table] = std::move(look);
}

void ResultsPanel::setCompanions(const QString& table, const Companions& companions) {
    companions_.insert(table, companions);
    for (const auto& [slot, widget] : {std::pair{aboveSlot_, companions.above},
                                       {besideSlot_, companions.beside},
                                       {belowSlot_, companions.below},
                                       {insteadSlot_, companions.instead}}) {
        if (widget && widget->parentWidget() != slot) {
            slot->layout()->addWidget(widget);
            widget->hide();
        }
    }
}

void ResultsPanel::setProblemCount(int count) {
    problems_->defaultAction()->setIconText(QString::number(count));
    problems_->defaultAction()->setToolTip(Message::tr("Show %n problem(s)", nullptr, count).translated());
    problems_->setVisible(count > 0);
}

qint64 ResultsPanel::currentRow() const {
    return view_->currentIndex().isValid() && view_->selectionModel()->hasSelection()
               ? model_.sourceRow(view_->currentIndex().row())
               : -1;
}

TableLook ResultsPanel::lookOf(const QString& table) const {
    return looks_.contains(table) ? looks_[table]() : TableLook();
}

void ResultsPanel::showTable(const QString& name) {
    if (name == current_ || !findTable(sources_, name))
        return;
    current_ = name;
    recompute();
}

void ResultsPanel::follow(const QString& table, qint64 row) {
    if (table == displayed_)
        select(row);
}

void ResultsPanel::openFilter() {
    if (!filterButton_->isEnabled())
        return;
    filterButton_->defaultAction()->setChecked(true);
    filter_->show();

    filter_->setFocus();
    filter_->selectAll();
}

void ResultsPanel::closeFilter() {
    filterButton_->defaultAction()->setChecked(false);
    filter_->clear();
    filter_->hide();
}

/// A table from More has no tab to name it, so its caption does.
void ResultsPanel::showCaption() {
    const QString title = findTable(sources_, current_)->title.translated();
    caption_->setText(tabs_->isCurrentFolded() ? title + ". " + captions_.value(current_)
                                               : captions_.value(current_));
}

void ResultsPanel::showStatus(LatestJob::Status status) {
    using enum LatestJob::Status;
    auto* dimming = status == Slow ? new QGraphicsOpacityEffect : nullptr;
    if (dimming)
        dimming->setOpacity(0.35);
    view_->setGraphicsEffect(dimming);
    if (status == Stopped || status == Failed) {
        forgetTable();
    } else if (status == Slow) {
        note_->hide();
        view_->setPlaceholder({});
        emit withdrawn();
    }
}

void ResultsPanel::recompute(LatestJob::Running running) {
    const TableSource* source = findTable(sources_, current_);
    if (!source)
        return;
    tabs_->setCurrent(current_);
    showCaption();
    // Another table's rows must not stand under this one's name while it is computed.
    if (displayed_ != current_)
        forgetTable();
    const Companions companions = companions_.value(current_);
    const TableLook look = lookOf(current_);
    view_->setStale(true);
    refining_.cancel();
    if (companions.instead) {
        job_.cancel();
        closeFilter();
        filterButton_->defaultAction()->setEnabled(false);
    } else if (!look.withheld.isEmpty()) {
        job_.cancel();
        display(current_, {}, {.note = look.withheld});
    } else {
        const auto shaped = [reshape = look.reshape](const std::function<Table(const Cancelled&)>& make) {
            return [=](const Cancelled& cancelled) {
                Table table = make(cancelled);
                return reshape && !isCancelled(cancelled) ? reshape(table) : table;
            };
        };
        const auto whole = shaped(look.make ? look.make : source->make);
        const auto show = [this, name = current_, look](Table table) {
            view_->setStale(!isUpToDate());
            display(name, look, std::move(table));
        };
        if (!look.draft)
            job_.run(whole, show, running);
        else
            job_.run(
                shaped(look.draft),
                [=, this](Table draft) {
                    if (isUpToDate())
                        refining_.run(whole, show);
                    show(std::move(draft));
                },
                running);
        emit outdated();
    }
    body_->setVisible(!companions.instead);
    showOnly(aboveSlot_, companions.above);
    showOnly(besideSlot_, companions.beside);
    showOnly(belowSlot_, companions.below);
    showOnly(insteadSlot_, companions.instead);
}

void ResultsPanel::display(const QString& name, const TableLook& look, Table table) {
    const QScopedValueRollback guard(isSelectingForPage_, true);
    const bool isNewShape = displayed_ != name || std::ssize(table.columns) != model_.columnCount();
    const bool hadRows = model_.rowCount() > 0;
    displayed_ = name;
    if (isNewShape) {
        closeFilter();
        moreColumns_->defaultAction()->setChecked(false);
        view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        view_->horizontalHeader()->setDefaultSectionSize(
            table.hasHeader ? 60 : std::min(40, fontMetrics().horizontalAdvance("0000")));
    }
    spareColumns_.clear();
    model_.setDecorator(look.decorator);
    model_.setUprightTitles(look.hasUprightTitles);
    model_.setTable(std::move(table));
    layOutColumns(look, isNewShape, hadRows);

    const Table& shown = model_.table();
    filterButton_->defaultAction()->setEnabled(model_.canArrange());
    view_->setPlaceholder(shown.rowCount > 0 ? Ui::tr("No row matches the filter.")
                                             : shown.note.translated());
    note_->setText(shown.note.translated());
    note_->setVisible(shown.rowCount > 0 && !shown.note.isEmpty());

    emit tableShown(name, shown);
}

void ResultsPanel::layOutColumns(const TableLook& look, bool isNewShape, bool hadRows) {
    const Table& shown = model_.table();
    QHeaderView* header = view_->horizontalHeader();
    const QSet<int> empty = emptyColumnsOf(shown);
    for (int column = 0; column < model_.columnCount(); ++column)
        view_->setColumnHidden(column, empty.contains(column) ||
                                           look.hiddenColumns.contains(shown.columns[column].name));
    // A table with the same columns as the last would otherwise keep that one's order.
    for (int column = 0; isNewShape && column < header->count(); ++column)
        header->moveSection(header->visualIndex(column), column);
    for (int place = 0; isNewShape && place < look.firstColumns.size(); ++place)
        header->moveSection(header->visualIndex(shown.columnIndex(look.firstColumns[place])), place);
    view_->verticalHeader()->setVisible(!shown.hasHeader);
    const int wrapped = shown.columnIndex(look.wrappedColumn);
    view_->setWordWrap(wrapped >= 0);
    // This also undoes the heights of the last table's rows.
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    if (wrapped >= 0)
        header->setSectionResizeMode(wrapped, QHeaderView::Stretch);
    for (int column = 1; look.sharesWidth && column < model_.columnCount(); ++column)
        header->setSectionResizeMode(column, QHeaderView::Stretch);
    if (shown.hasHeader)
        view_->fitColumns(isNewShape || !hadRows ? TableView::Exactly : TableView::WidenOnly);
    if (const int whole = shown.columnIndex(look.wholeColumn); whole >= 0)
        view_->resizeColumnToContents(whole);

    for (const QString& name : look.spareColumns)
        if (const int column = shown.columnIndex(name.section(' ', 0, 0));
            column >= 0 && !view_->isColumnHidden(column))
            spareColumns_ << name;
    fitSpareColumns();
}

void ResultsPanel::fitSpareColumns() {
    const int room = view_->roomForColumns();
    const QStringList spare = std::exchange(spareColumns_, {});
    const auto setHidden = [this](const QString& group, bool isHidden) {
        for (const QString& name : group.split(' '))
            view_->setColumnHidden(table().columnIndex(name), isHidden);
    };
    for (const QString& group : spare)
        setHidden(group, true);
    QStringList leftOut;
    for (const QString& group : spare) {
        setHidden(group, false);
        if (view_->horizontalHeader()->length() > room) {
            setHidden(group, true);
            leftOut << group.split(' ');
        }
    }
    if (moreColumns_->isChecked() && !leftOut.isEmpty())
        setHidden(leftOut.join(' '), false);
    moreColumns_->defaultAction()->setText(
        Message::tr("+%n column(s)", nullptr, static_cast<int>(leftOut.size())).translated());
    moreColumns_->setVisible(!leftOut.isEmpty());
    spareColumns_ = spare;
    view_->fitRows();
}

void ResultsPanel::select(qint64 row) {
    const QScopedValueRollback guard(isSelectingForPage_, true);
    const QModelIndex index = model_.index(model_.shownRow(row), std::max(0, view_->columnAt(0)));
    view_->clearSelection();
    if (!index.isValid())
        return;
    view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    view_->scrollTo(index);
}

void ResultsPanel::announce(const QModelIndex& index) {
    // While a new table is on its way, the rows in view may describe places that are gone.
    if (index.isValid() && !isSelectingForPage_ && isUpToDate())
        emit rowChosen(table(), model_.sourceRow(index.row()), table().columns[index.column()].name);
}

void ResultsPanel::cycleSort(int column) {
    QHeaderView* header = view_->horizontalHeader();
    const bool isAscending =
        header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
    header->setSortIndicator(column, isAscending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

} // namespace playbench
