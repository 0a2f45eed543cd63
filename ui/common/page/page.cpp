#include "ui/common/page/page.h"

#include "core/files/format.h"
#include "core/scenario/kinds.h"
#include "ui/classroom/classroom.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace playbench {
namespace {

enum SidebarTab { BuildTab, ExerciseTab };

int countWarnings(const AnyScenario& scenario, const Cancelled&) {
    return static_cast<int>(std::ranges::count(problemsOf(scenario), Severity::Warning, &Problem::severity));
}

} // namespace

Page::Page(std::unique_ptr<DocumentBase> document, const QStringList& firstTables)
    : document_(std::move(document)), results_(new ResultsPanel(firstTables)), body_(new QWidget),
      notice_(NoticeBar::over(body_, "notice", Qt::AlignTop)),
      problemCount_(
          *document_, this, [this] { return std::bind_front(countWarnings, document_->current()); },
          [this](int count) { results_->setProblemCount(count); }) {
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
    stages_ = new QStackedWidget;
    stages_->addWidget(stage);
    splitter_ = new ResultsSplitter(split, stages_, *results_, resultsPercent);
    buildHint_ = hint;
    hint_ = makeWrappedLabel(hint, "quiet");
    // A notice of one line covers the hint, and nothing else.
    hint_->setMinimumHeight(notice_->findChild<QToolButton*>()->sizeHint().height());
    auto* column = new QVBoxLayout(body_);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(hint_);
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
        results_->forgetTable();
    });
    connect(document_.get(), &DocumentBase::changed, this, [this] {
        if (notice_->isPassing())
            notice_->hide();
    });
    connect(document_.get(), &DocumentBase::additionWanted, this,
            [this](const QString& text, ImportOptions options) {
                options.kind = document_->kind().name;
                emit importRequested({{{pastedName(), text.toUtf8()}}, options, true});
            });
    connect(document_.get(), &DocumentBase::refused, notice_, &NoticeBar::refuse);
    document_->follow(splitter_, [this] { refreshTables(); });
    connect(&problemCount_.job(), &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status == LatestJob::Status::Failed)
            notice_->report({problemCount_.job().failure()});
    });
    connect(results_, &ResultsPanel::rowChosen, this,
            [this](const Table& table, qint64 row, const QString& column) {
                if (const auto anchor = table.subjectAt<QList<int>>(row); !anchor.isEmpty())
                    showAnchor(anchor);
                else
                    showRow(table, row, column);
            });
    connect(results_, &ResultsPanel::exportRequested, this, &Page::exportRequested);
    results_->setLook("problems", {.hiddenColumns = {"severity", "code"}, .wrappedColumn = "message"});
}

QWidget* Page::makeSidebar(QWidget* palette) {
    sidebar_ = new QTabWidget;
    sidebar_->setObjectName("sidebar");
    sidebar_->tabBar()->setAccessibleName(Ui::tr("Side panel"));
    sidebar_->setFixedWidth(std::max(226, fontMetrics().height() * 13));
    palette->setContentsMargins(0, 4, 2, 0);
    sidebar_->addTab(makeScrolling(palette), lineIcon("edit"), Ui::tr("Build"));
    if (!document_->kind().sheets.empty())
        sidebar_->addTab(makeColumn({}), lineIcon("exercise"), Ui::tr("Exercise"));
    connect(sidebar_, &QTabWidget::currentChanged, this, &Page::followSidebar);
    return sidebar_;
}

void Page::makeClassroom() {
    classroom_ = new Classroom(*document_, *notice_, picturePainter(),
                               splitter_->orientation() == Qt::Vertical ? Qt::Horizontal : Qt::Vertical);
    sidebar_->widget(ExerciseTab)->layout()->addWidget(classroom_->makeSidebar());
    auto* picture = new PictureView(picturePainter());
    stages_->addWidget(picture);
    connect(classroom_, &Classroom::itemChanged, this, [this] { showItem(&classroom_->item()); });
    connect(classroom_, &Classroom::spotlit, this, [this](const classroom::Spotlight& spotlight) {
        stages_->setCurrentIndex(0);
        showSpotlight(spotlight);
    });
    connect(classroom_, &Classroom::pictured, this, [this, picture](const Picture& next) {
        stages_->setCurrentWidget(picture);
        picture->setPicture(next);
    });
    connect(classroom_, &Classroom::exampleWanted, this, &Page::exampleWanted);
    connect(classroom_, &Classroom::exportWanted, this, &Page::exportRequested);
}

void Page::followSidebar() {
    const bool teaches = sidebar_->currentIndex() == ExerciseTab;
    if (!classroom_)
        makeClassroom();
    hint_->setText(
        teaches ? Ui::tr("Answers are for the open scenario, and follow its edits. Click a step to see it.")
                : buildHint_);
    stages_->setCurrentIndex(0);
    showItem(teaches ? &classroom_->item() : nullptr);
    showSpotlight({.time = -1});
    splitter_->cover(teaches ? classroom_ : nullptr);
}

QString Page::manualPage() const {
    return sidebar_->currentIndex() == ExerciseTab ? "classroom" : objectName();
}

void Page::present() {
    sidebar_->setCurrentIndex(ExerciseTab);
    if (classroom_)
        classroom_->present();
}

void Page::openFilter() {
    sidebar_->setCurrentIndex(BuildTab);
    results_->openFilter();
}

TableSources Page::tablesToExport() const {
    const TableSources checked = classroom_ ? classroom_->tables() : TableSources();
    return checked.empty() ? tablesOf(document_->current(), tableSettings()) : checked;
}

TableSource Page::tableInView() const {
    const TableSources sources = tablesToExport();
    const TableSource* current = findTable(sources, results_->currentName());
    return current ? *current : sources.front();
}

void Page::refreshTables() {
    results_->setSources(tablesOf(document_->current(), tableSettings()), document_->urgency());
}

} // namespace playbench
