#include "ui/common/page/page.h"

#include "core/common/formats/format.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/exercise_list.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QTabWidget>

namespace playbench {

Page::Page(std::unique_ptr<DocumentBase> document, const QStringList& firstTables)
    : document_(std::move(document)), results_(new ResultsPanel(firstTables)), body_(new QWidget),
      notice_(NoticeBar::over(body_, "notice", Qt::AlignTop)), answer_(new NoticeBar("answer")) {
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
    splitter_ = new ResultsSplitter(split, stage, *results_, resultsPercent);
    hint_ = makeWrappedLabel(hint, "quiet");
    // A notice of one line covers the hint, and nothing else.
    hint_->setMinimumHeight(notice_->findChild<QToolButton*>()->sizeHint().height());
    auto* column = new QVBoxLayout(body_);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(hint_);
    column->addWidget(answer_);
    if (header)
        column->addWidget(header);
    column->addWidget(splitter_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 0);
    layout->setSpacing(8);
    layout->addWidget(makeSidebar(palette));
    layout->addWidget(body_, 1);

    connect(document_.get(), &DocumentBase::replaced, this, [this] {
        notice_->hide();
        answer_->hide();
        results_->forgetTable();
        results_->setProblemCount(0);
    });
    connect(document_.get(), &DocumentBase::changed, this, [this] {
        if (notice_->isPassing())
            notice_->hide();
        withdrawAnswer();
    });
    connect(document_.get(), &DocumentBase::additionWanted, this,
            [this](const QString& text, ImportOptions options) {
                options.kind = document_->kind().name;
                emit importRequested({{{detail::pastedName(), text.toUtf8()}}, options, true});
            });
    connect(document_.get(), &DocumentBase::refused, notice_, &NoticeBar::refuse);
    document_->follow(results_, [this] {
        refreshTables();
        countProblems();
    });
    connect(&problemsJob_, &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status == LatestJob::Status::Failed)
            notice_->report({problemsJob_.failure()});
    });
    connect(results_, &ResultsPanel::rowChosen, this,
            [this](const Table& table, qint64 row, const QString& column) {
                if (const auto anchor = table.subjectAt<QList<int>>(row); !anchor.isEmpty())
                    showAnchor(anchor);
                else
                    showRow(table, row, column);
            });
    connect(answer_, &NoticeBar::dismissed, hint_, &QWidget::show);
    results_->setLook("problems", {.hiddenColumns = {"severity", "code"}, .wrappedColumn = "message"});
}

QWidget* Page::makeSidebar(QWidget* palette) {
    sidebar_ = new QTabWidget;
    sidebar_->setObjectName("sidebar");
    sidebar_->tabBar()->setAccessibleName(Ui::tr("Side panel"));
    sidebar_->setFixedWidth(std::max(226, fontMetrics().height() * 13));
    palette->setContentsMargins(0, 4, 2, 0);
    sidebar_->addTab(makeScrolling(palette), lineIcon("edit"), Ui::tr("Build"));
    sidebar_->addTab(makeExerciseList(document_->kind().exercise,
                                      [this](const ExerciseItem& item) { emit exerciseChosen(item); }),
                     lineIcon("exercise"), Ui::tr("Exercise"));
    return sidebar_;
}

void Page::countProblems() {
    problemsJob_.run(
        [scenario = document_->current()](const Cancelled&) {
            return static_cast<int>(
                std::ranges::count(problemsOf(scenario), Severity::Warning, &Problem::severity));
        },
        [this](int count) { results_->setProblemCount(count); }, document_->urgency());
}

/// The bar keeps its room, since the edit may be a stroke that is still under way.
void Page::withdrawAnswer() {
    hint_->setVisible(answer_->isHidden());
    if (answer_->isHidden())
        return;
    answer_->setFixedHeight(answer_->height());
    answer_->inform({}, Ui::tr("The example has changed, so its answer no longer applies."));
}

void Page::present(const ExerciseItem& item) {
    answer_->setMinimumHeight(0);
    answer_->setMaximumHeight(QWIDGETSIZE_MAX);
    answer_->inform(Ui::tr("%1 %2: %3").arg(item.number, item.name, item.question.translated()),
                    item.answer(document_->current().value).translated());
    hint_->hide();
    body_->layout()->activate();
    splitter_->makeRoomForResults();
    results_->pointAt(item.place);
}

TableSources Page::tableSources() const {
    return tablesOf(document_->current());
}

void Page::refreshTables() {
    results_->setSources(tableSources(), document_->urgency());
}

} // namespace playbench
