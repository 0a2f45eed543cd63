#include "ui/common/results_panel.h"

#include "ui/common/widgets.h"

#include <QGraphicsOpacityEffect>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTabBar>

namespace playbench {
namespace {

void showOnly(QWidget* slot, QWidget* wanted) {
    for (QWidget* child : slot->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        child->setVisible(child == wanted);
    slot->setVisible(wanted != nullptr);
}

} // namespace

ResultsPanel::ResultsPanel(QStringList tabs)
    : tabNames_(std::move(tabs)), current_(tabNames_.first()), tabs_(new QTabBar),
      view_(new TableView("results", Ui::tr("Results"))), filter_(new QLineEdit),
      note_(makeWrappedLabel({}, "quiet")),
      problems_(makeIconButton("problems", Ui::tr("Problems"), "warning", [this] { showTable("problems"); })),
      controlsSlot_(makeColumn({})), besideSlot_(makeRow({})), belowSlot_(makeColumn({})) {
    tabs_->setObjectName("resultTabs");
    tabs_->setAccessibleName(Ui::tr("Result tables"));
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (qsizetype tab = 0; tab < tabNames_.size(); ++tab)
        tabs_->addTab({});
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) { showTable(tabNames_[tab]); });

    filter_->setObjectName("filter");
    filter_->setAccessibleName(Ui::tr("Filter the rows"));
    filter_->setPlaceholderText(Ui::tr("Filter"));
    filter_->setClearButtonEnabled(true);
    filter_->setMinimumWidth(60);
    filter_->setMaximumWidth(130);
    connect(filter_, &QLineEdit::textChanged, &model_, &TableModel::setFilter);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setProperty("role", "caution");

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
    connect(&job_, &LatestJob::staleChanged, this, [this](bool isStale) {
        auto* dimming = isStale ? new QGraphicsOpacityEffect : nullptr;
        if (dimming)
            dimming->setOpacity(0.45);
        view_->setGraphicsEffect(dimming);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    tools_ = makeRow({nullptr, problems_, filter_,
                      makeIconButton("copyTable", Ui::tr("Copy the table, or the cells selected"), "copy",
                                     [this] { view_->copy(); })});
    layout->addWidget(makeRow(
        {tabs_, makeMenuButton("more", Ui::tr("More"), {}, [this](QMenu& menu) { fillMoreMenu(menu); }),
         nullptr, tools_}));
    layout->addWidget(controlsSlot_);
    QWidget* body = makeRow({besideSlot_, view_});
    static_cast<QBoxLayout*>(body->layout())->setStretch(1, 1);
    layout->addWidget(body, 1);
    layout->addWidget(note_);
    layout->addWidget(belowSlot_);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{problems_, controlsSlot_, besideSlot_, belowSlot_, note_})
        widget->hide();
}

void ResultsPanel::setSources(TableSources sources, LatestJob::Running running) {
    sources_ = std::move(sources);
    for (int tab = 0; tab < tabNames_.size(); ++tab)
        tabs_->setTabText(tab, findTable(sources_, tabNames_[tab])->title.translated());
    compute(running);
}

void ResultsPanel::setLook(const QString& table, const Look& look) {
    looks_.insert(table, look);
    for (const auto& [slot, widget] :
         {std::pair{controlsSlot_, look.controls}, {besideSlot_, look.beside}, {belowSlot_, look.below}}) {
        if (widget && widget->parentWidget() != slot) {
            slot->layout()->addWidget(widget);
            widget->hide();
        }
    }
}

void ResultsPanel::moveToolsBelow() {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(belowSlot_), tools_);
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

void ResultsPanel::showTable(const QString& name) {
    if (name == current_)
        return;
    current_ = name;
    // A table from More borrows the last tab.
    if (!tabNames_.contains(name))
        tabNames_.last() = name;
    tabs_->setCurrentIndex(static_cast<int>(tabNames_.indexOf(name)));
    setSources(sources_);
}

void ResultsPanel::pointAt(const TablePlace& place) {
    pendingPlace_ = place;
    filter_->clear();
    showTable(place.table);
    compute(LatestJob::Cancel);
}

void ResultsPanel::follow(const QString& table, qint64 row) {
    if (table == displayed_)
        select(row, {});
}

void ResultsPanel::fillMoreMenu(QMenu& menu) {
    for (const TableSource& source : sources_)
        if (!tabNames_.contains(source.name))
            menu.addAction(source.title.translated(), this, [this, name = source.name] { showTable(name); })
                ->setObjectName(source.name);
}

void ResultsPanel::compute(LatestJob::Running running) {
    const Look look = looks_.value(current_);
    showOnly(controlsSlot_, look.controls);
    showOnly(besideSlot_, look.beside);
    showOnly(belowSlot_, look.below);
    // Another table's rows must not stand under this one's name while it is computed.
    if (displayed_ != current_) {
        const QScopedValueRollback guard(isSelectingForPage_, true);
        displayed_.clear();
        model_.setTable({});
        view_->setPlaceholder(Ui::tr("Working it out…"));
        note_->hide();
    }
    job_.run(
        [make = findTable(sources_, current_)->make, reshape = look.reshape](const Cancelled& cancelled) {
            Table table = make(cancelled);
            return reshape && !isCancelled(cancelled) ? reshape(table) : table;
        },
        [this, name = current_](Table table) { display(name, std::move(table)); }, running);
}

void ResultsPanel::display(const QString& name, Table table) {
    const QScopedValueRollback guard(isSelectingForPage_, true);
    const bool isNewShape = displayed_ != name || std::ssize(table.columns) != model_.columnCount();
    const bool hadRows = model_.rowCount() > 0;
    const Look look = looks_.value(name);
    displayed_ = name;
    if (isNewShape) {
        filter_->clear();
        view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        view_->horizontalHeader()->setDefaultSectionSize(table.hasHeader ? 60 : 40);
    }
    model_.setDecorator(look.decorator);
    model_.setTable(std::move(table));

    const Table& shown = model_.table();
    for (int column = 0; column < model_.columnCount(); ++column)
        view_->setColumnHidden(column, look.hiddenColumns.contains(shown.columns[column].name));
    for (int place = 0; isNewShape && place < look.firstColumns.size(); ++place)
        view_->horizontalHeader()->moveSection(
            view_->horizontalHeader()->visualIndex(shown.columnIndex(look.firstColumns[place])), place);
    view_->verticalHeader()->setVisible(!shown.hasHeader);
    const int wrapped = shown.columnIndex(look.wrappedColumn);
    view_->setWordWrap(wrapped >= 0);
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * (wrapped >= 0 ? 2 : 1) + 7);
    view_->horizontalHeader()->setStretchLastSection(look.beside != nullptr);
    if (wrapped >= 0)
        view_->horizontalHeader()->setSectionResizeMode(wrapped, QHeaderView::Stretch);
    for (int column = 1; look.sharesWidth && column < model_.columnCount(); ++column)
        view_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    if (shown.hasHeader)
        view_->fitColumns(isNewShape || !hadRows ? TableView::Exactly : TableView::WidenOnly);
    filter_->setEnabled(model_.canArrange());
    view_->setPlaceholder(shown.rowCount > 0 ? Ui::tr("No row matches the filter.")
                                             : shown.note.translated());
    note_->setText(shown.note.translated());
    note_->setVisible(shown.rowCount > 0 && !shown.note.isEmpty());

    emit tableShown(name, shown);
    if (pendingPlace_ && pendingPlace_->table == name && !job_.isBusy()) {
        const TablePlace place = *std::exchange(pendingPlace_, std::nullopt);
        select(place.row, place.column);
        if (place.row >= 0)
            emit rowChosen(name, shown, place.row);
    }
}

void ResultsPanel::select(qint64 row, const QString& column) {
    const QScopedValueRollback guard(isSelectingForPage_, true);
    const int columnIndex = model_.table().columnIndex(column);
    const QModelIndex index =
        model_.index(model_.shownRow(row), columnIndex < 0 ? std::max(0, view_->columnAt(0)) : columnIndex);
    view_->clearSelection();
    if (index.isValid()) {
        view_->selectionModel()->setCurrentIndex(index, columnIndex < 0 ? QItemSelectionModel::Select |
                                                                              QItemSelectionModel::Rows
                                                                        : QItemSelectionModel::Select);
        view_->scrollTo(index);
    } else if (columnIndex >= 0 && row < 0) {
        view_->selectColumn(columnIndex);
        view_->scrollTo(model_.index(0, columnIndex));
    }
}

void ResultsPanel::announce(const QModelIndex& index) {
    // While a new table is on its way, the rows in view may describe places that are gone.
    if (index.isValid() && !isSelectingForPage_ && !job_.isBusy())
        emit rowChosen(displayed_, model_.table(), model_.sourceRow(index.row()));
}

void ResultsPanel::cycleSort(int column) {
    QHeaderView* header = view_->horizontalHeader();
    const bool isAscending =
        header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
    header->setSortIndicator(column, isAscending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

} // namespace playbench
