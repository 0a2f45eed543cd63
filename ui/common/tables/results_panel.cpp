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

namespace playbench {
namespace {

void showOnly(QWidget* slot, QWidget* wanted) {
    for (QWidget* child : slot->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        child->setVisible(child == wanted);
    slot->setVisible(wanted != nullptr);
}

} // namespace

ResultsPanel::ResultsPanel(const QStringList& firstTables)
    : current_(firstTables.first()), tabs_(new ResultTabs(firstTables)),
      view_(new TableView("results", Ui::tr("Results"))), heading_(makeLabel({}, "strong")),
      filter_(named(new QLineEdit, "filter", Ui::tr("Filter the rows"))),
      headingRow_(makeRow({heading_, filter_})), note_(makeWrappedLabel({}, "quiet")),
      problems_(makeIconButton("problems", Ui::tr("Problems"), "warning", [this] { showTable("problems"); })),
      filterButton_(makeIconButton("filterButton", Ui::tr("Filter the rows"), "search",
                                   [this] { filter_->isHidden() ? openFilter() : closeFilter(); })),
      aboveSlot_(makeColumn({})), besideSlot_(makeRow({})), belowSlot_(makeColumn({})) {
    setUpView();
    // The card is not the view's own child, so as not to be dimmed with it.
    QWidget* rows = makeColumn({view_});
    showJobOver(rows, job_, "tableJob", Ui::tr("Working it out…"));
    connect(&job_, &LatestJob::statusChanged, this, &ResultsPanel::showStatus);
    QWidget* body = makeRow({besideSlot_, rows});
    static_cast<QBoxLayout*>(body->layout())->setStretch(1, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(makeHeader());
    layout->addWidget(headingRow_);
    layout->addWidget(aboveSlot_);
    layout->addWidget(body, 1);
    layout->addWidget(note_);
    layout->addWidget(belowSlot_);
    for (QWidget* widget :
         QWidgetList{problems_, headingRow_, filter_, aboveSlot_, besideSlot_, belowSlot_, note_})
        widget->hide();
}

QWidget* ResultsPanel::makeHeader() {
    connect(tabs_, &ResultTabs::chosen, this, &ResultsPanel::showTable);
    connect(tabs_, &ResultTabs::arranged, this, &ResultsPanel::showHeading);
    heading_->setObjectName("tableHeading");
    heading_->setIndent(4);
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

    tools_ = makeRow({problems_, filterButton_,
                      makeIconButton("copyTable", Ui::tr("Copy the table, or the cells selected"), "copy",
                                     [this] { view_->copy(); })});
    tools_->layout()->setSpacing(0);
    QWidget* header = makeRow({tabs_, tools_});
    header->layout()->setSpacing(0);
    static_cast<QBoxLayout*>(header->layout())->setStretch(0, 1);
    return header;
}

void ResultsPanel::setUpView() {
    view_->setModel(&model_);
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
        menu.addAction(lineIcon("export"), Ui::tr("Export CSV…"), this, &ResultsPanel::exportRequested);
    });
}

void ResultsPanel::setSources(TableSources sources, LatestJob::Running running) {
    sources_ = std::move(sources);
    tabs_->setTables(sources_);
    compute(running);
}

void ResultsPanel::forgetTable() {
    const QScopedValueRollback guard(isSelectingForPage_, true);
    displayed_.clear();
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
                                       {belowSlot_, companions.below}}) {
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
    emit widthWantedChanged();
}

qint64 ResultsPanel::currentRow() const {
    return view_->currentIndex().isValid() && view_->selectionModel()->hasSelection()
               ? model_.sourceRow(view_->currentIndex().row())
               : -1;
}

const QString& ResultsPanel::firstName() const {
    return tabs_->firstName();
}

std::optional<int> ResultsPanel::widthWantedBy(const QString& table) const {
    return widthsWanted_.contains(table) ? std::optional(widthsWanted_[table]) : std::nullopt;
}

int ResultsPanel::fitTabsTo(int width) {
    const int tools = tools_->sizeHint().width();
    tabs_->setMostWidth(width - tools);
    return tabs_->widthUsedOf(width - tools) + tools;
}

void ResultsPanel::showTable(const QString& name) {
    if (name == current_)
        return;
    current_ = name;
    tabs_->setCurrent(name);
    compute(LatestJob::Cancel);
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
    showHeading();
    filter_->setFocus();
    filter_->selectAll();
}

void ResultsPanel::closeFilter() {
    filterButton_->defaultAction()->setChecked(false);
    filter_->clear();
    filter_->hide();
    showHeading();
}

/// A table from More has no tab to name it.
void ResultsPanel::showHeading() {
    const TableSource* source = tabs_->isCurrentFolded() ? findTable(sources_, current_) : nullptr;
    heading_->setText(source ? source->title.translated() : QString());
    heading_->setVisible(source != nullptr);
    headingRow_->setVisible(source || !filter_->isHidden());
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

void ResultsPanel::compute(LatestJob::Running running) {
    const TableSource* source = findTable(sources_, current_);
    if (!source)
        return;
    // Another table's rows must not stand under this one's name while it is computed.
    if (displayed_ != current_)
        forgetTable();

    view_->setStale(true);
    const TableLook look = looks_.contains(current_) ? looks_[current_]() : TableLook();
    job_.run(
        [make = look.make ? look.make : source->make, reshape = look.reshape](const Cancelled& cancelled) {
            Table table = make(cancelled);
            return reshape && !isCancelled(cancelled) ? reshape(table) : table;
        },
        [this, name = current_, look](Table table) {
            view_->setStale(!isUpToDate());
            display(name, look, std::move(table));
        },
        running);
    emit outdated();
    const Companions companions = companions_.value(current_);
    showOnly(aboveSlot_, companions.above);
    showOnly(besideSlot_, companions.beside);
    showOnly(belowSlot_, companions.below);
}

void ResultsPanel::display(const QString& name, const TableLook& look, Table table) {
    const QScopedValueRollback guard(isSelectingForPage_, true);
    const bool isNewShape = displayed_ != name || std::ssize(table.columns) != model_.columnCount();
    const bool hadRows = model_.rowCount() > 0;
    displayed_ = name;
    if (isNewShape) {
        closeFilter();
        view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        view_->horizontalHeader()->setDefaultSectionSize(table.hasHeader ? 60 : 40);
    }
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
    const Companions companions = companions_.value(displayed_);
    QHeaderView* header = view_->horizontalHeader();
    for (int column = 0; column < model_.columnCount(); ++column)
        view_->setColumnHidden(column, look.hiddenColumns.contains(shown.columns[column].name));
    for (int place = 0; isNewShape && place < look.firstColumns.size(); ++place)
        header->moveSection(header->visualIndex(shown.columnIndex(look.firstColumns[place])), place);
    view_->verticalHeader()->setVisible(!shown.hasHeader);
    const int wrapped = shown.columnIndex(look.wrappedColumn);
    view_->setWordWrap(wrapped >= 0);
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * (wrapped >= 0 ? 2 : 1) + 7);
    header->setStretchLastSection(companions.beside != nullptr);
    if (wrapped >= 0)
        header->setSectionResizeMode(wrapped, QHeaderView::Stretch);
    for (int column = 1; look.sharesWidth && column < model_.columnCount(); ++column)
        header->setSectionResizeMode(column, QHeaderView::Stretch);
    if (shown.hasHeader)
        view_->fitColumns(isNewShape || !hadRows ? TableView::Exactly : TableView::WidenOnly);
    if (const int whole = shown.columnIndex(look.wholeColumn); whole >= 0)
        view_->resizeColumnToContents(whole);

    // The stage must keep still under a stroke, so a table that grows in one waits for its room.
    if (!isNewShape && QGuiApplication::mouseButtons() != Qt::NoButton)
        return;
    const bool takesAnyWidth = wrapped >= 0 || look.sharesWidth || companions.beside || companions.below;
    widthsWanted_[displayed_] = takesAnyWidth ? QWIDGETSIZE_MAX : view_->widthOfColumns();
    emit widthWantedChanged();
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
