#include "ui/classroom/check/check_panel.h"

#include "core/common/names.h"
#include "core/scenario/load.h"
#include "ui/classroom/check/case_view.h"
#include "ui/classroom/wrapped_list.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/table_view.h"
#include "ui/common/widgets/control.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>

namespace playbench {
namespace {

enum CasesFrom { SheetsExample, OpenScenario };

QVariant colourStatus(const Table&, qint64, const QString& column, const Cell& cell, int role) {
    if (column != "status" || role != Qt::ForegroundRole)
        return {};
    return colourOf(static_cast<classroom::Status>(*findToken(classroom::statusTokens(), fixedText(cell))));
}

struct Checked {
    Result<classroom::Reports> reports;
    QStringList files;
};

} // namespace

CheckPanel::CheckPanel(const DocumentBase& document, Qt::Orientation orientation)
    : document_(document), table_(new TableView("verdicts", Ui::tr("Verdicts"))),
      heading_(makeWrappedLabel({}, "strong")),
      source_(makeComboBox("casesFrom", Ui::tr("Cases from"),
                           {Ui::tr("The sheet's data"), Ui::tr("The open scenario")},
                           [this](int) { run(); })),
      case_(new CaseView),
      steps_(named(new QListWidget, "rightSteps", Ui::tr("The steps of the right answer"))) {
    setObjectName("checkPanel");
    heading_->setObjectName("checkSummary");
    model_.setDecorator(colourStatus);
    table_->setModel(&model_);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    wrapRows(steps_);
    steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    steps_->setToolTip(steps_->accessibleName());

    auto* layout = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->addWidget(makeColumn({heading_, table_}), 5);
    layout->addWidget(makeColumn({case_, makeForm({source_})}), 4);
    layout->addWidget(steps_, 3);
    showJobOver(table_, job_, "checkJob", Ui::tr("Checking…"), Qt::AlignBottom | Qt::AlignHCenter);

    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CheckPanel::showCase);
    connect(case_, &CaseView::renamed, this, [this](const QString& function, const QString& name) {
        if (!name.isEmpty() && !classroom::isIdentifier(name, request_.parts.front().sheet->language))
            return emit failed({error("unknown-item", {},
                                      Message::tr("“%1” cannot be a function's name.").with(excerpt(name)))});
        addFunctionName(request_.names, function, name);
        run();
    });
    connect(steps_, &QListWidget::currentRowChanged, this, [this](int step) {
        if (answer_ && step >= 0)
            emit pictured(
                pictureOf(*answer_, answer_->steps.at(step).spotlight, request_.parts.front().scenario));
    });
    onVisibilityChanged(this, this, [this](bool isShown) {
        if (isShown)
            showCase();
    });

    // An editor may save in several steps.
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, [this] {
        const QMap<QString, QDateTime> before = saved_;
        watch(saved_.keys());
        if (saved_ != before)
            run();
    });
}

bool CheckPanel::start(const classroom::ExerciseSheet& sheet, const QString& path) {
    const std::optional<bool> isSandboxed = askAboutSandbox(this);
    if (!isSandboxed)
        return false;
    const bool isSameSheet = !request_.parts.empty() && request_.parts.front().sheet == &sheet;
    request_ = {{{&sheet}}, {path}, isSameSheet ? request_.names : QMap<QString, QString>(), *isSandboxed};
    // A built-in example is nobody's variant.
    showValue(source_,
              document_.isModified() || !document_.origin().path.isEmpty() ? OpenScenario : SheetsExample);
    saved_.clear();
    watch({QFileInfo(path).absoluteFilePath()});
    showReport({});
    run();
    return true;
}

void CheckPanel::run() {
    classroom::CheckRequest::Part& part = request_.parts.front();
    part.scenario = source_->currentIndex() == OpenScenario ? document_.current().value
                                                            : loadExample(part.sheet->example)->value;
    job_.run(
        [request = request_](const Cancelled& cancelled) {
            return Checked{classroom::check(request, cancelled), classroom::filesReadBy(request)};
        },
        [this](const Checked& checked) {
            QStringList added = checked.files;
            added.removeIf([this](const QString& file) { return saved_.contains(file); });
            watch(added);
            if (checked.reports)
                showReport(checked.reports->front());
            else
                emit failed(checked.reports.problems());
        });
}

/// Saving by renaming drops the watch on a file, but shows in its folder.
void CheckPanel::watch(const QStringList& files) {
    for (const QString& path : files) {
        const QFileInfo file(path);
        saved_[path] = file.lastModified();
        if (file.exists())
            watcher_.addPaths({path, file.path()});
    }
}

TableSource CheckPanel::table() const {
    return {"verdicts", Message::tr("Verdicts"),
            [report = report_](const Cancelled&) { return classroom::verdictsTable({report}); }};
}

void CheckPanel::showReport(const classroom::Report& report) {
    using classroom::Status;
    const int before = report.verdicts.isEmpty() ? -1 : table_->currentIndex().row();
    report_ = report;
    {
        const QSignalBlocker blocker(table_->selectionModel());
        model_.setTable(classroom::verdictsTable({report_}));
    }
    for (int column = 0; column < model_.columnCount(); ++column)
        table_->setColumnHidden(
            column, !QStringList{"item", "function", "status"}.contains(model_.table().columns[column].name));
    table_->fitColumns(TableView::Exactly);
    table_->horizontalHeader()->setSectionResizeMode(model_.table().columnIndex("function"),
                                                     QHeaderView::Stretch);

    const QList<classroom::Verdict>& verdicts = report_.verdicts;
    const auto count = [&verdicts](Status status) {
        return std::ranges::count(verdicts, status, &classroom::Verdict::status);
    };
    QString heading = QFileInfo(request_.paths.first()).fileName();
    if (!verdicts.isEmpty())
        heading +=
            ": " +
            Ui::tr("%1 of %2 pass").arg(count(Status::Pass)).arg(verdicts.size() - count(Status::Unchecked));
    heading_->setText(heading);
    const auto fault = std::ranges::find_if(verdicts, &classroom::Verdict::isFault);
    table_->selectRow(before >= 0               ? before
                      : fault == verdicts.end() ? 0
                                                : static_cast<int>(fault - verdicts.begin()));
    showCase();
}

void CheckPanel::showCase() {
    constexpr qint64 mostSteps = 60;
    const int row = table_->currentIndex().row();
    answer_.reset();
    steps_->clear();
    if (row < 0 || row >= report_.verdicts.size())
        return case_->showSentence({});
    const classroom::Verdict& verdict = report_.verdicts[row];
    case_->showVerdict(verdict, report_);
    const classroom::CheckRequest::Part& part = request_.parts.front();
    if (const Result<classroom::Answer> answer =
            classroom::ask({part.sheet}, part.scenario, verdict.stagedCall))
        answer_ = *answer;
    // The steps of Playbench's own formula would be no help with a property of the student's.
    for (qint64 step = 0; answer_ && !verdict.isProperty && step < std::min(mostSteps, answer_->steps.size);
         ++step)
        steps_->addItem(answer_->steps.at(step).text.translated());
    steps_->setVisible(steps_->count() > 0);
    if (isVisible())
        emit pictured(answer_ ? std::optional(pictureOf(*answer_, answer_->question, part.scenario))
                              : std::nullopt);
}

} // namespace playbench
