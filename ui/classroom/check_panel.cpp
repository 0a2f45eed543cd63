#include "ui/classroom/check_panel.h"

#include "core/classroom/sandbox.h"
#include "core/common/names.h"
#include "core/scenario/load.h"
#include "ui/classroom/value_view.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/table_view.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QMessageBox>

namespace playbench {
namespace {

using classroom::Status;

enum Source { SheetsExample, OpenScenario };

std::optional<Status> statusIn(const Cell& cell) {
    const auto* token = cell.as<Token>();
    const std::optional<int> index =
        token ? findToken(classroom::statusTokens(), QString(token->id)) : std::nullopt;
    return index ? std::optional(static_cast<Status>(*index)) : std::nullopt;
}

QVariant decorate(const Table& table, qint64, const QString& column, const Cell& cell, int role) {
    const std::optional<Status> status = statusIn(cell);
    if (!status)
        return {};
    const QColor colour = status == Status::Pass                                 ? theme().good
                          : status == Status::Fail                               ? theme().bad
                          : status == Status::Error || status == Status::Timeout ? theme().caution
                                                                                 : theme().quietText;
    static const QStringList signs{"✓", "✗", "!", "∞", "–", ""};
    const bool isMark = table.columns[table.columnIndex(column)].type == ColumnType::Flag;
    switch (role) {
    case Qt::DisplayRole: return isMark ? signs[static_cast<int>(*status)] : QVariant();
    case Qt::ToolTipRole: return plainToolTip(displayText(cell));
    case Qt::AccessibleTextRole: return displayText(cell);
    case Qt::ForegroundRole: return colour;
    case Qt::BackgroundRole: return isMark ? blend(theme().surface, colour, 0.14) : QVariant();
    default: return {};
    }
}

bool mayRunUnguarded(QWidget* parent, const Problem& obstacle) {
    QMessageBox box(
        QMessageBox::Warning, Ui::tr("Check"),
        describe(obstacle).translated() + "\n\n" +
            Ui::tr("Run them anyway? A program could then read, change or send any file of yours."),
        QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

QString summaryOf(const classroom::Reports& reports, qsizetype programs) {
    if (std::ssize(reports) < programs)
        return programs == 1 ? QString() : Ui::tr("%1 of %2 checked").arg(reports.size()).arg(programs);
    if (programs > 1)
        return Ui::tr("%1 of %2 pass every check")
            .arg(std::ranges::count_if(reports, &classroom::Report::passes))
            .arg(programs);
    const auto count = [&](Status status) {
        return std::ranges::count(reports[0].verdicts, status, &classroom::Verdict::status);
    };
    return Ui::tr("%1 of %2 pass")
        .arg(count(Status::Pass))
        .arg(std::ssize(reports[0].verdicts) - count(Status::Unchecked));
}

QString sentenceOf(const classroom::Verdict& verdict) {
    switch (verdict.status) {
    case Status::Pass: return Ui::tr("%1 passes all %2 cases.").arg(verdict.name).arg(verdict.cases);
    case Status::Missing:
        return Ui::tr("The program has no %1. If it goes by another name, type that below.")
            .arg(verdict.name);
    case Status::Unchecked: return Ui::tr("The student chooses this item's form, so it is not checked.");
    default: return verdict.call.isEmpty() ? Ui::tr("%1 could not be run.").arg(verdict.name) : verdict.call;
    }
}

} // namespace

CheckPanel::CheckPanel(const DocumentBase& document, Qt::Orientation orientation)
    : document_(document), table_(new TableView("verdicts", Ui::tr("Verdicts"))),
      heading_(makeWrappedLabel({}, "strong")),
      source_(makeComboBox("casesFrom", Ui::tr("Cases from"),
                           {Ui::tr("The sheet's data"), Ui::tr("The open scenario")},
                           [this](int) { marking_.restart(withScenario(marking_.request())); })),
      call_(makeWrappedLabel()),
      name_(makeLineEdit("functionName", Ui::tr("Its name in the program"),
                         [this](const QString& name) {
                             classroom::CheckRequest request = marking_.request();
                             const QString usual = name_->placeholderText();
                             if (!name.trimmed().isEmpty() &&
                                 !classroom::isIdentifier(name.trimmed(), request.sheet->language))
                                 return emit failed({error(
                                     "unknown-item", Message::verbatim(usual),
                                     Message::tr("“%1” cannot be a function's name.").with(excerpt(name)))});
                             // Each student's name is kept, since the next may have another.
                             QStringList names = request.names.take(usual).split(',', Qt::SkipEmptyParts);
                             if (!name.trimmed().isEmpty())
                                 request.names[usual] = (names << name.trimmed()).join(',');
                             marking_.restart(request);
                         })),
      expected_(new ValueView("expected", Ui::tr("Expected"), 1.6)),
      got_(new ValueView("got", Ui::tr("Got"), 1.6)) {
    setObjectName("checkPanel");
    heading_->setObjectName("checkSummary");
    model_.setDecorator(decorate);
    table_->setModel(&model_);
    table_->verticalHeader()->hide();
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* layout = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(orientation == Qt::Horizontal ? 12 : 6);
    layout->addWidget(makeColumn({heading_, table_}), 5);
    layout->addWidget(makeCase(), 4);
    showJobOver(table_, marking_.job(), "checkJob", Ui::tr("Checking…"), Qt::AlignBottom | Qt::AlignHCenter);
    connect(&marking_, &Marking::changed, this, &CheckPanel::showReports);
    connect(&marking_, &Marking::failed, this, &CheckPanel::failed);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &CheckPanel::showCase);
    connect(table_, &QTableView::clicked, this, &CheckPanel::showCase);
}

QWidget* CheckPanel::makeCase() {
    call_->setObjectName("failedCall");
    call_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    nameRow_ = makeForm({name_});
    expectedColumn_ = makeColumn({makeLabel(Ui::tr("Expected"), "quiet"), expected_});
    gotColumn_ = makeColumn({makeLabel(Ui::tr("Got"), "quiet"), got_});
    QWidget* values = makeRow({expectedColumn_, gotColumn_});
    QWidget* column = makeColumn({call_, nameRow_, values, makeForm({source_})});
    static_cast<QBoxLayout*>(column->layout())->setStretchFactor(values, 1);
    return column;
}

classroom::CheckRequest CheckPanel::withScenario(classroom::CheckRequest request) const {
    request.scenario = source_->currentIndex() == OpenScenario ? document_.current().value
                                                               : loadExample(request.sheet->example)->value;
    return request;
}

Result<bool> CheckPanel::start(const classroom::ExerciseSheet& sheet, const QStringList& paths) {
    QStringList functions;
    for (const classroom::Function& function : sheet.functions)
        if (function.cases)
            functions << function.name;
    const auto programs =
        resultWithProgress(this, Ui::tr("Checking…"), [&sheet, paths, functions](const Cancelled&) {
            const Result<classroom::Interpreter> interpreter = classroom::findInterpreter(sheet.language);
            return interpreter ? classroom::findPrograms(paths, sheet, functions) : interpreter.problems();
        });
    if (!programs)
        return programs.problems();
    const std::optional<Problem> obstacle = classroom::sandboxObstacle();
    if (obstacle && !mayRunUnguarded(this, *obstacle))
        return Problems();

    std::vector<classroom::Program> named = *programs;
    for (classroom::Program& program : named)
        program.name = program.name == program.path ? QFileInfo(program.path).fileName() : program.name;
    title_ = paths.size() == 1 ? QFileInfo(paths.first()).fileName()
                               : QFileInfo(QFileInfo(paths.first()).path()).fileName();
    // A built-in example is nobody's variant.
    const Origin& origin = document_.origin();
    showValue(source_, document_.isModified() || !origin.path.isEmpty() ? OpenScenario : SheetsExample);
    const classroom::CheckRequest& before = marking_.request();
    marking_.start(withScenario({.sheet = &sheet,
                                 .names = before.sheet == &sheet ? before.names : QMap<QString, QString>(),
                                 .isSandboxed = !obstacle}),
                   named);
    return true;
}

TableSources CheckPanel::tables() const {
    TableSources sources{{"verdicts", Message::tr("Verdicts"), [reports = reports_](const Cancelled&) {
                              return classroom::verdictsTable(reports);
                          }}};
    if (isClass())
        sources.insert(sources.begin(),
                       {"marks", Message::tr("Marks"),
                        [&sheet = *marking_.request().sheet, reports = reports_](const Cancelled&) {
                            return classroom::marksTable(sheet, reports);
                        }});
    return sources;
}

/// In a class's grid, the columns before the marks stand for the program's first fault.
const classroom::Verdict* CheckPanel::verdictAt(int row, int column) const {
    if (row < 0 || row >= model_.rowCount())
        return nullptr;
    if (!isClass())
        return &reports_[0].verdicts[row];
    const std::vector<classroom::Verdict>& verdicts = reports_[row].verdicts;
    const Column& heading = model_.table().columns[column];
    const auto found = std::ranges::find_if(verdicts, [&heading](const classroom::Verdict& verdict) {
        return heading.type == ColumnType::Flag ? verdict.function->name == heading.name : verdict.isFault();
    });
    return found == verdicts.end() ? nullptr : &*found;
}

void CheckPanel::showReports() {
    const QModelIndex before = table_->currentIndex();
    const QString program = isClass() && before.isValid() && before.row() < std::ssize(reports_)
                                ? reports_[before.row()].program.path
                                : QString();
    {
        const QSignalBlocker blocker(table_->selectionModel());
        reports_ = marking_.reports();
        model_.setTable(isClass() ? classroom::marksTable(*marking_.request().sheet, reports_)
                                  : classroom::verdictsTable(reports_));
    }
    for (int column = 0; column < model_.columnCount(); ++column)
        table_->setColumnHidden(column,
                                !isClass() && QStringList{"program", "call", "expected", "got"}.contains(
                                                  model_.table().columns[column].name));
    table_->fitColumns(TableView::Exactly);
    const QString summary = summaryOf(reports_, marking_.programCount());
    heading_->setText(summary.isEmpty() ? title_ : title_ + ": " + summary);
    if (isClass()) {
        const auto row = std::ranges::find(
            reports_, program, [](const classroom::Report& report) { return report.program.path; });
        table_->setCurrentIndex(model_.index(static_cast<int>(row - reports_.begin()), before.column()));
    } else if (!reports_.empty()) {
        const auto fault = std::ranges::find_if(reports_[0].verdicts, &classroom::Verdict::isFault);
        table_->setCurrentIndex(model_.index(static_cast<int>(fault - reports_[0].verdicts.begin()),
                                             model_.table().columnIndex("status")));
    }
    showCase();
}

void CheckPanel::showCase() {
    const QModelIndex index = table_->currentIndex();
    const classroom::Verdict* verdict = verdictAt(index.row(), index.column());
    const bool hasCase = verdict && !verdict->call.isEmpty();
    const bool allPass = !reports_.empty() && std::ranges::all_of(reports_, &classroom::Report::passes);
    const QString sentence = verdict            ? sentenceOf(*verdict)
                             : reports_.empty() ? QString()
                             : allPass ? Ui::tr("No case went wrong. Saving a program checks it again.")
                                       : Ui::tr("Click a mark to see the smallest case that went wrong.");
    constexpr qsizetype longest = 170;
    call_->setText(sentence.size() > longest ? sentence.left(longest) + "…" : sentence);
    call_->setToolTip(sentence.size() > longest ? plainToolTip(sentence.left(3'000)) : QString());
    call_->setFont(hasCase ? codeFont(font()) : font());
    nameRow_->setVisible(verdict &&
                         (verdict->status == Status::Missing || verdict->name != verdict->function->name));
    expectedColumn_->setVisible(hasCase);
    gotColumn_->setVisible(verdict && verdict->isFault() && verdict->status != Status::Missing);
    if (verdict) {
        name_->setPlaceholderText(verdict->function->name);
        showValue(name_, verdict->name == verdict->function->name ? QString() : verdict->name);
        expected_->showText(displayText(verdict->expected));
        got_->showText(displayText(verdict->got));
    }
    emit caseChosen(verdict ? verdict->stagedCall : QString(), marking_.request().scenario);
}

} // namespace playbench
