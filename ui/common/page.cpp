#include "ui/common/page.h"

#include "ui/common/widgets.h"

#include <QListWidget>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace playbench {
namespace {

/// Qt measures wrapped text in a little more room than it draws it in, and then cuts it short.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListView* list) : QStyledItemDelegate(list), list_(*list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        constexpr int margins = 10;
        const int width = list_.viewport()->width() - 2 * list_.spacing() - margins;
        const QRect text =
            option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + 4};
    }

private:
    const QListView& list_;
};

} // namespace

Page::Page(std::unique_ptr<DocumentBase> document, const QStringList& resultTabs)
    : document_(std::move(document)), results_(new ResultsPanel(resultTabs)),
      notice_(new NoticeBar("notice")), answer_(new NoticeBar("answer")) {
    setObjectName(document_->kind().name);
}

Page::~Page() {
    // A field that loses focus as it is destroyed would commit to a page that is half gone.
    for (QObject* child : findChildren<QWidget*>())
        child->blockSignals(true);
    // The views refer to the document, so they must go first.
    while (QWidget* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void Page::assemble(const QString& hint, QWidget* palette, QWidget* stage, Qt::Orientation split,
                    int resultsPercent, QWidget* header) {
    splitter_ = new QSplitter(split);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(6);
    splitter_->addWidget(stage);
    splitter_->addWidget(results_);
    if (split == Qt::Horizontal)
        results_->moveToolsBelow();
    splitter_->setSizes({100 * (100 - resultsPercent), 100 * resultsPercent});

    auto* right = new QVBoxLayout;
    right->setSpacing(5);
    hint_ = makeWrappedLabel(hint, "quiet");
    right->addWidget(hint_);
    right->addWidget(answer_);
    right->addWidget(notice_);
    if (header)
        right->addWidget(header);
    right->addWidget(splitter_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 0);
    layout->setSpacing(8);
    layout->addWidget(makeSidebar(palette));
    layout->addLayout(right, 1);

    connect(document_.get(), &DocumentBase::replaced, notice_, &QWidget::hide);
    connect(document_.get(), &DocumentBase::changed, this, &Page::onChanged);
    connect(results_, &ResultsPanel::rowChosen, this,
            [this](const QString& name, const Table& table, qint64 row) {
                if (name != "problems")
                    showRow(name, table, row);
                else if (!problemsJob_.isBusy() && row < std::ssize(problems_) &&
                         !problems_[row].anchor.isEmpty())
                    showAnchor(problems_[row].anchor);
            });
    results_->setLook("problems", {.hiddenColumns = {"severity", "code"}, .wrappedColumn = "message"});
}

QWidget* Page::makeSidebar(QWidget* palette) {
    exercise_ = new QListWidget;
    exercise_->setObjectName("exercise");
    exercise_->setAccessibleName(Ui::tr("Exercise"));
    exercise_->setWordWrap(true);
    exercise_->setItemDelegate(new WrappingDelegate(exercise_));
    exercise_->setSpacing(4);
    exercise_->setResizeMode(QListView::Adjust);
    exercise_->setVerticalScrollMode(QListView::ScrollPerPixel);
    exercise_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ExerciseItem& item : document_->kind().exercise) {
        auto* row = new QListWidgetItem(item.number + "  " + item.name + '\n' + item.question.translated(),
                                        exercise_);
        row->setToolTip(plainToolTip(item.question.translated()));
    }
    const auto choose = [this](QListWidgetItem* row) {
        emit exerciseChosen(document_->kind().exercise[exercise_->row(row)]);
    };
    connect(exercise_, &QListWidget::itemClicked, this, choose);
    connect(exercise_, &QListWidget::itemActivated, this, choose);

    sidebar_ = new QTabWidget;
    sidebar_->setObjectName("sidebar");
    sidebar_->tabBar()->setAccessibleName(Ui::tr("Side panel"));
    sidebar_->setFixedWidth(std::max(226, fontMetrics().height() * 13));
    palette->setContentsMargins(0, 4, 2, 0);
    sidebar_->addTab(makeScrolling(palette), lineIcon("edit"), Ui::tr("Build"));
    QWidget* items = makeColumn({makeWrappedLabel(Ui::tr("The course sheet's questions, under its own names. "
                                                         "Click one to load its example and see the answer."),
                                                  "quiet"),
                                 exercise_});
    items->setContentsMargins(0, 4, 0, 0);
    sidebar_->addTab(items, lineIcon("exercise"), Ui::tr("Exercise"));
    return sidebar_;
}

void Page::onChanged() {
    answer_->hide();
    hint_->show();
    // Hiding the notice moves the stage, which must keep still under a stroke.
    if (!document_->isInGesture() && notice_->isPassing())
        notice_->hide();
    for (const auto& refresh : refreshers_)
        refresh();
    refreshTables();
    problemsJob_.run([scenario = document_->current()](const Cancelled&) { return problemsOf(scenario); },
                     [this](Problems problems) {
                         problems_ = std::move(problems);
                         results_->setProblemCount(static_cast<int>(
                             std::ranges::count(problems_, Severity::Warning, &Problem::severity)));
                     },
                     urgency());
}

void Page::present(const ExerciseItem& item) {
    answer_->inform(Ui::tr("%1 %2: %3").arg(item.number, item.name, item.question.translated()),
                    item.answer(document_->current().value).translated());

    hint_->hide();
    layout()->activate();
    makeRoomForResults();
    results_->pointAt(item.place);
}

QString Page::baseName() const {
    return QString(document_->origin().title).remove(".playbench");
}

TableSources Page::tableSources() const {
    return tablesOf(document_->current());
}

void Page::refreshTables() {
    results_->setSources(tableSources(), urgency());
}

LatestJob::Running Page::urgency() const {
    return document_->isInGesture() ? LatestJob::LetFinish : LatestJob::Cancel;
}

void Page::makeRoomForResults() {
    const int wanted = std::min(fontMetrics().height() * 13, splitter_->height() * 2 / 5);
    if (splitter_->orientation() == Qt::Vertical && results_->height() < wanted)
        splitter_->setSizes({splitter_->height() - wanted, wanted});
}

void Page::favourResults(bool isFavoured) {
    if (isFavoured != sizesBeforeFavour_.isEmpty())
        return;
    splitter_->setSizes(std::exchange(sizesBeforeFavour_, isFavoured ? splitter_->sizes() : QList<int>()) +
                        (isFavoured ? QList{1, 10'000} : QList<int>()));
}

QByteArray Page::layoutState() const {
    return wasShown_ && sizesBeforeFavour_.isEmpty() ? splitter_->saveState() : QByteArray();
}

bool Page::event(QEvent* event) {
    wasShown_ |= event->type() == QEvent::Show;
    return QWidget::event(event);
}

void Page::restoreLayout(const QByteArray& state) {
    splitter_->restoreState(state);
}

} // namespace playbench
