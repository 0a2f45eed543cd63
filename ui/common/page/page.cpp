#include "ui/common/page/page.h"

#include "ui/classroom/check/check_panel.h"
#include "ui/classroom/classroom.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/page_heading.h"
#include "ui/common/tables/table_text.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"

#include <QBoxLayout>
#include <QDialog>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace playbench {
namespace {

/// Exercise's first tab. It is not one of core's tables: the classroom stands in its place.
constexpr auto answerTab = "answer";
/// Its second, once a program has been checked.
constexpr auto checkTab = "verdicts";

} // namespace

Page::Page(std::unique_ptr<DocumentBase> document)
    : document_(std::move(document)), modes_(named(new QTabBar, "modes", Ui::tr("Mode"))),
      heading_(new PageHeading), results_(new ResultsPanel), body_(new QWidget),
      notice_(NoticeBar::over(body_, "notice", Qt::AlignTop)),
      problemCount_(
          *document_, this,
          [this] {
              return [scenario = document_->current()](const Cancelled&) {
                  const Problems problems = problemsOf(scenario);
                  const auto warnings = std::ranges::count(problems, Severity::Warning, &Problem::severity);
                  return ProblemCount{static_cast<int>(warnings), static_cast<int>(problems.size())};
              };
          },
          [this](const ProblemCount& count) { showProblemCount(count); }) {
    setObjectName(document_->kind().name);
    results_->setLook("problems", {.hiddenColumns = {"severity", "code"}, .wrappedColumn = "message"});
}

Page::~Page() {
    // A field that loses focus as it is destroyed would commit to a page that is half gone.
    for (QObject* child : findChildren<QWidget*>())
        child->blockSignals(true);
    // The views refer to the document, so they must go first.
    while (QWidget* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void Page::assemble(const Parts& parts) {
    paint_ = parts.paint;
    modes_->addTab(Ui::tr("Build"));
    modes_->addTab(parts.playName.isEmpty() ? Ui::tr("Play") : parts.playName);
    modes_->addTab(Ui::tr("Exercise"));
    modes_->setTabEnabled(static_cast<int>(Mode::Exercise), !document_->kind().sheets.empty());
    modes_->setTabEnabled(static_cast<int>(Mode::Play), parts.hasModes);
    modes_->setUsesScrollButtons(false);
    // A notice lies over the heading, and must not leave half a line of it in sight.
    notice_->setMinimumHeight(heading_->height());
    isPlayWhatIf_ = !parts.playName.isEmpty();

    parts.side->setContentsMargins(0, 0, 2, 0);
    sides_ = new QStackedWidget;
    sides_->setObjectName("sidePanel");
    sides_->addWidget(makeScrolling(parts.side));
    stages_ = new QStackedWidget;
    stages_->setObjectName("stageArea");
    stages_->addWidget(parts.stage);
    splitter_ = new ResultsSplitter(parts.split, stages_, results_,
                                    [this](QSize room) { return resultsShare(room); });
    results_->setCaptionLines(parts.split == Qt::Vertical ? 1 : 2);

    auto* column = new QVBoxLayout(body_);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(heading_);
    column->addWidget(splitter_, 1);

    // The Tab key follows the order in which these are added: the modes, the stage, the results, the side
    // panel.
    const int sideWidth = std::max(226, fontMetrics().height() * 13);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 3, 8, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addWidget(modes_, 0, 0, Qt::AlignVCenter);
    grid->addWidget(body_, 0, 1, 2, 1);
    grid->addWidget(sides_, parts.hasModes ? 1 : 0, 0, parts.hasModes ? 1 : 2, 1);
    if (!parts.hasModes)
        modes_->hide();
    grid->setRowMinimumHeight(0, heading_->height());
    grid->setRowStretch(1, 1);
    modes_->setFixedWidth(sideWidth);
    sides_->setFixedWidth(sideWidth);
    connectParts();
}

void Page::connectParts() {
    DocumentBase* document = document_.get();
    connect(modes_, &QTabBar::currentChanged, this, [this](int tab) { setMode(static_cast<Mode>(tab)); });
    connect(document, &DocumentBase::aboutToOpen, this, &Page::leavePlay);
    connect(document, &DocumentBase::replaced, this, [this] {
        notice_->hide();
        results_->forgetTable();
        splitter_->arrange();
    });
    connect(document, &DocumentBase::changed, this, [this] {
        if (notice_->isPassing())
            notice_->hide();
        showHeading();
    });
    connect(document, &DocumentBase::statusChanged, this, &Page::showHeading);
    connect(document, &DocumentBase::additionWanted, this,
            [this](const QString& text, ImportOptions options) {
                options.kind = document_->kind().name;
                emit importRequested({{pastedInput(text)}, options, true});
            });
    connect(document, &DocumentBase::refused, notice_, &NoticeBar::refuse);
    document->follow(splitter_, [this] { refreshTables(); });
    connect(&problemCount_.job(), &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status == LatestJob::Status::Failed)
            notice_->report({problemCount_.job().failure()});
    });
    connect(results_, &ResultsPanel::rowChosen, this,
            [this](const Table& table, qint64 row, const QString& column) {
                stages_->setCurrentIndex(0);
                if (const auto anchor = table.subjectAt<QList<int>>(row); !anchor.isEmpty())
                    showAnchor(anchor);
                else
                    showRow(table, row, column);
            });
    connect(results_, &ResultsPanel::exportRequested, this, &Page::exportRequested);
}

QWidget* Page::showOnlyIn(Mode mode, QWidget* widget) {
    modeWidgets_.emplaceBack(mode, widget);
    if (mode != mode_)
        widget->hide();
    return widget;
}

void Page::setMode(Mode mode) {
    if (mode == mode_ || !modes_->isTabEnabled(static_cast<int>(mode)))
        return;
    finishTyping();
    const Mode before = std::exchange(mode_, mode);
    lastTables_[before] = results_->currentName();
    modes_->setCurrentIndex(static_cast<int>(mode));
    if (mode == Mode::Exercise && !classroom_)
        makeClassroom();
    // The editors' windows would go on editing.
    if (mode == Mode::Play)
        for (QDialog* tool : findChildren<QDialog*>())
            tool->hide();
    for (const auto& [itsMode, widget] : std::as_const(modeWidgets_))
        widget->setVisible(itsMode == mode);
    sides_->setCurrentIndex(mode == Mode::Exercise ? 1 : 0);
    static_cast<QScrollArea*>(sides_->widget(0))->ensureVisible(0, 0);
    stages_->setCurrentIndex(0);
    notice_->hide();
    // The same table may have other columns in this mode, or be an answer that Play must not show.
    results_->forgetTable();

    document_->endScratch();
    if (std::any copy = mode == Mode::Play ? scratchCopy() : std::any(); copy.has_value())
        document_->beginScratch(std::move(copy));
    if (mode == Mode::Exercise || before == Mode::Exercise) {
        showItem(mode == Mode::Exercise ? &classroom_->item() : nullptr);
        showSpotlight({.time = -1});
    }
    followMode();
    refreshTables();
    results_->showTable(lastTables_.value(mode, results_->sources().front().name));
    showProblemCount(problemCount_.value());
    showHeading();
}

bool Page::showsWhatIf() const {
    return isPlayWhatIf_ && document_->isOnScratch() && document_->history().canUndo();
}

void Page::keepWhatIf() {
    std::any tried = document_->current().value;
    setMode(Mode::Build);
    document_->commitImport(std::move(tried), Ui::tr("Keep these changes"), {});
}

void Page::leavePlay() {
    if (mode_ == Mode::Play)
        setMode(Mode::Build);
}

void Page::makeClassroom() {
    classroom_ = new Classroom(*document_, *notice_, paint_,
                               splitter_->orientation() == Qt::Vertical ? Qt::Horizontal : Qt::Vertical);
    sides_->addWidget(classroom_->makeSidebar());
    results_->setCompanions(answerTab, {.instead = classroom_});
    auto* picture = new PictureView(paint_);
    stages_->addWidget(picture);
    connect(classroom_, &Classroom::itemChanged, this, [this] {
        results_->showTable(answerTab);
        showItem(&classroom_->item());
        showHeading();
    });
    results_->setCompanions(checkTab, {.instead = &classroom_->checkPanel()});
    onVisibilityChanged(&classroom_->checkPanel(), this, [this](bool) { showHeading(); });
    connect(classroom_, &Classroom::checkStarted, this, [this] {
        hasCheck_ = true;
        refreshTables();
        results_->showTable(checkTab);
    });
    connect(classroom_, &Classroom::classWanted, this, &Page::classWanted);
    connect(classroom_, &Classroom::spotlit, this, [this](const classroom::Spotlight& spotlight) {
        stages_->setCurrentIndex(0);
        showSpotlight(spotlight);
    });
    connect(classroom_, &Classroom::pictured, this, [this, picture](const Picture& next) {
        stages_->setCurrentWidget(picture);
        picture->setPicture(next);
    });
    connect(classroom_, &Classroom::exampleWanted, this, &Page::exampleWanted);
}

void Page::setVerdict(const QString& sentence, const char* role) {
    verdict_ = sentence;
    verdictRole_ = role;
    showHeading();
}

void Page::showHeading() {
    const QString own = scenarioName();
    heading_->setName(own.isEmpty() ? QString(document_->origin().title).remove(".playbench") : own);
    if (mode_ != Mode::Exercise || !classroom_)
        return heading_->setVerdict(verdict_, verdictRole_);
    if (results_->currentName() == checkTab)
        return heading_->setVerdict(Ui::tr("Click a function for the smallest case that goes wrong."),
                                    "strong");
    const classroom::Function& function = *classroom_->item().function;
    const QString caveat = classroom_->caveat();
    heading_->setVerdict((function.item + ". " + function.question.translated() + ' ' + caveat).trimmed(),
                         caveat.isEmpty() ? "strong" : "caution");
}

void Page::showProblemCount(const ProblemCount& count) {
    results_->setProblemCount(mode_ == Mode::Play ? 0 : count.warnings);
    if (problemCount_.isCurrent() && std::exchange(hasProblems_, count.all > 0) != hasProblems_)
        results_->setListed(tablesListed());
}

TableSources Page::coreTables() const {
    return tablesOf(document_->current(), tableSettings());
}

ResultsPanel::Listing Page::tablesListed() const {
    TableSources known = coreTables();
    std::ranges::copy(ownTables(), std::back_inserter(known));
    known.push_back({answerTab, Message::tr("Answer")});

    QList<TableEntry> entries = tablesIn(mode_);
    if (mode_ == Mode::Exercise && hasCheck_) {
        known.push_back({checkTab, Message::tr("My program")});
        entries.prepend({checkTab, Ui::tr("Saving the program checks it again.")});
    }
    if (mode_ == Mode::Exercise)
        entries.prepend(
            {answerTab, Ui::tr("For the open scenario, as it is edited. Click a step to see it.")});
    if (mode_ != Mode::Play && (hasProblems_ || results_->currentName() == "problems"))
        entries.append({"problems", Ui::tr("What is wrong or in doubt. Click a row to go there.")});

    ResultsPanel::Listing listing;
    for (const TableEntry& entry : std::as_const(entries)) {
        listing.sources.push_back(*findTable(known, entry.name));
        listing.captions.insert(entry.name, entry.caption);
    }
    return listing;
}

void Page::refreshTables() {
    results_->setListed(tablesListed());
    results_->recompute(document_->urgency());
}

QString Page::manualPage() const {
    return mode_ == Mode::Exercise || modes_->isHidden() ? "classroom" : objectName();
}

void Page::present() {
    if (document_->kind().sheets.empty())
        return;
    setMode(Mode::Exercise);
    classroom_->present();
}

QString Page::text() const {
    const QString heading = heading_->name() + '\n' + heading_->verdict() + '\n';
    if (!showsResults())
        return heading + '\n' + alignedText(tableInView().make({}));
    return results_->isFinal() ? heading + '\n' + alignedText(results_->asShown()) : heading;
}

bool Page::showsResults() const {
    return mode_ != Mode::Exercise ||
           (results_->currentName() != answerTab && results_->currentName() != checkTab);
}

TableSource Page::tableInView() const {
    if (showsResults())
        return *findTable(results_->sources(), results_->currentName());
    return results_->currentName() == checkTab ? classroom_->checkPanel().table() : classroom_->table();
}

TableSources Page::tablesToExport() const {
    if (!showsResults() && results_->currentName() == checkTab)
        return {tableInView()};
    if (mode_ != Mode::Play)
        return coreTables();
    TableSources shown = results_->sources();
    std::erase_if(
        shown, [this](const TableSource& table) { return !results_->lookOf(table.name).withheld.isEmpty(); });
    return shown;
}

} // namespace playbench
