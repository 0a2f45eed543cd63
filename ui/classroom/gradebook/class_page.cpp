#include "ui/classroom/gradebook/class_page.h"

#include "core/classroom/gradebook/grades.h"
#include "core/common/csv.h"
#include "core/common/numbers.h"
#include "core/scenario/class_kind.h"
#include "ui/classroom/check/case_view.h"
#include "ui/classroom/gradebook/class_start.h"
#include "ui/classroom/gradebook/work_view.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/record_table.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace playbench {
namespace {

using classroom::Gradebook;

/// A verdict's sign or, where the teacher has given a mark, that in bold. A dot stands for a remark or a
/// comment.
QVariant decorateMark(const classroom::Student& student, const classroom::GradedItem& item,
                      const Cell& points, int role) {
    const classroom::Verdict verdict = classroom::verdictOf(student, item);
    const classroom::Marking marking = student.markings.value(item.function);
    const bool isAwaited = item.weight != 0 && !classroom::shareOf(student, item);
    const classroom::Status status = isAwaited ? classroom::Status::Review : verdict.status;
    const QColor colour = marking.share ? theme().accent : colourOf(status);
    const QString words = tokenOf(classroom::statusTokens(), status).label.translated();
    switch (role) {
    case Qt::DisplayRole:
        return (marking.share ? displayText(points) : signOf(status)) +
               (marking.comment.isEmpty() && verdict.forbiddenUse.isEmpty() ? "" : "•");
    case Qt::ToolTipRole: return plainToolTip(words);
    case Qt::AccessibleTextRole: return marking.share ? displayText(points) : words;
    case Qt::ForegroundRole: return colour;
    case Qt::BackgroundRole:
        return status == classroom::Status::Unchecked ? QVariant() : blend(theme().surface, colour, 0.14);
    default: return {};
    }
}

TableLook marksLook(const Gradebook& book) {
    return {[book](const Table& table, qint64 row, const QString& column, const Cell& cell,
                   int role) -> QVariant {
        const auto [student, item] = table.subjectAt<std::pair<int, int>>(row, column);
        if (column == "grade" && cell.isNone() && role == Qt::DisplayRole)
            return "?";
        return item < 0 ? QVariant() : decorateMark(book.students[student], book.items[item], cell, role);
    }};
}

RecordTable* makeWeights(Document<Gradebook>& document, NoticeBar& notice) {
    const auto at = [&document](int row) -> const classroom::GradedItem& {
        return document.scenario().items[row];
    };
    const auto setWeight = [&document, &notice](int row, const QVariant& text) {
        const std::optional<Fraction> weight = parseFraction(text.toString());
        if (!weight || *weight < 0 || *weight > classroom::maxWeight)
            return notice.refuse(notInDecimalRange(text.toString(), 0, classroom::maxWeight).translated());
        document.edit(Ui::tr("Change “%1”").arg(Ui::tr("Weight")),
                      [&](Gradebook& next) { next.items[row].weight = *weight; });
    };
    auto* table = new RecordTable("weights", Ui::tr("Weights"),
                                  {{Ui::tr("Item"), RecordColumn::Text,
                                    [at](int row) {
                                        return at(row).label == at(row).function
                                                   ? at(row).label
                                                   : at(row).label + ' ' + at(row).function;
                                    }},
                                   {Ui::tr("Weight"), RecordColumn::Text,
                                    [at](int row) { return displayText(at(row).weight); }, setWeight}},
                                  [&document] { return static_cast<int>(document.scenario().items.size()); });
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 5);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    document.follow(table, [table] { table->refresh(); });
    return table;
}

bool agrees(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Question, Ui::tr("Export"), question, QMessageBox::Yes | QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

ClassPage::ClassPage()
    : GamePage("class"), work_(new WorkView(document(), notice())), filesInUse_([this] {
          const classroom::ClassSetup& setup = scenario().setup;
          return WriteGuard{setup.paths + QStringList{setup.model, setup.calls}};
      }) {
    results().setChangingLook("marks", [this] { return marksLook(scenario()); });
    results().setLook("verdicts", {.hiddenColumns = {"program", "call", "expected", "got", "remark"},
                                   .firstColumns = {"student"}});
    assemble({.side = makeSidePanel(), .stage = work_, .split = Qt::Vertical, .hasModes = false});

    connect(work_, &WorkView::renamed, this, [this](const QString& function, const QString& name) {
        classroom::ClassSetup setup = scenario().setup;
        addFunctionName(setup.names, function, name);
        // Queued, since the field that has just lost the focus is still at work.
        QMetaObject::invokeMethod(this, [this, setup] { checkWith(setup); }, Qt::QueuedConnection);
    });
    // The results panel tells only of new rows, and not while they are being worked out again. A mark must
    // never go to the student who was selected before.
    connect(results().view().selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const int column = results().view().currentIndex().column();
        if (results().currentName() == "marks" && results().currentRow() >= 0 && results().view().hasFocus())
            showRow(results().table(), results().currentRow(), results().table().columns[column].name);
    });
    document().follow(this, [this] { showSummary(); });
}

QWidget* ClassPage::makeSidePanel() {
    QPushButton* again =
        makeButton("checkAgain", Ui::tr("Check again"), "refresh", [this] { checkWith(scenario().setup); });
    again->setToolTip(Ui::tr("Reads the submissions again. Your marks and comments stay."));
    QToolButton* elsewhere =
        makeSubmissionsButton("submissions", Ui::tr("Other submissions"), [this](const QString& path) {
            classroom::ClassSetup setup = scenario().setup;
            setup.paths = {path};
            checkWith(setup);
        });
    QSpinBox* scale = makeSpinBox("scale", Ui::tr("Top grade"), 1, classroom::maxScale, [this](int top) {
        document().edit(Ui::tr("Change “%1”").arg(Ui::tr("Top grade")),
                        [top](Gradebook& next) { next.scale = top; });
    });
    QCheckBox* exam = makeCheckBox("wholeExam", Ui::tr("The whole exam"), [this](bool isWhole) {
        classroom::ClassSetup setup = scenario().setup;
        if (isWhole)
            setup.sheets = sheetsCalled("exam");
        checkWith(setup);
    });
    QLabel* cases = makeWrappedLabel({}, "quiet");
    const auto refresh = [=, this] {
        const classroom::ClassSetup& setup = scenario().setup;
        showValue(scale, scenario().scale);
        showValue(exam, false);
        exam->setVisible(setup.sheets.size() == 1 && sheetsCalled("exam").contains(setup.sheets.first()));
        again->setEnabled(!setup.paths.isEmpty());
        elsewhere->setEnabled(!setup.paths.isEmpty());
        cases->setText(setup.variants.isEmpty() ? Ui::tr("The cases use the sheet's data.")
                                                : Ui::tr("The cases use your variant."));
    };
    document().follow(this, refresh);
    connect(&notice(), &NoticeBar::dismissed, this, refresh);

    QWidget* rules =
        makeColumn({cases, makeFileChooser("model", Ui::tr("Model solution"), &classroom::ClassSetup::model),
                    makeFileChooser("calls", Ui::tr("Your own calls"), &classroom::ClassSetup::calls)});
    RecordTable* weights = makeWeights(document(), notice());
    QWidget* panel = makeColumn(
        {again, makeForm({scale}), weights, exam, makeRulesAndTools(rules, makeColumn({elsewhere}))});
    static_cast<QBoxLayout*>(panel->layout())->setStretchFactor(weights, 1);
    return panel;
}

QWidget* ClassPage::makeFileChooser(const QString& name, const QString& label,
                                    QString classroom::ClassSetup::* member) {
    const auto use = [this, member](const QString& path) {
        classroom::ClassSetup setup = scenario().setup;
        setup.*member = path;
        if (setup.model.isEmpty() && path.isEmpty())
            setup.calls.clear();
        // A model with types of its own answers nothing until it has calls, so neither can wait for the
        // other.
        if (setup.model.isEmpty() && !setup.calls.isEmpty())
            setup.model =
                askFilesToOpen(this, Ui::tr("Choose the model solution that answers these calls"), {})
                    .value(0);
        checkWith(setup);
    };
    QPushButton* choose = makeButton(name, label, {}, [=, this] {
        if (const QStringList paths = askFilesToOpen(this, label, {}); !paths.isEmpty())
            use(paths.first());
    });
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* remove = makeIconButton(name + "Remove", Ui::tr("Do without"), "trash", [use] { use({}); });
    document().follow(this, [=, this] {
        const QString path = scenario().setup.*member;
        choose->setText(plainCaption(path.isEmpty() ? label + "…" : QFileInfo(path).fileName()));
        choose->setToolTip(plainToolTip(label + '\n' + path));
        remove->setEnabled(!path.isEmpty());
    });
    return makeRow({choose, remove});
}

void ClassPage::checkWith(const classroom::ClassSetup& setup) {
    Gradebook wanted = scenario();
    wanted.setup = setup;
    const Result<Gradebook> checked = checkClass(this, wanted);
    Problems problems = checked.problems();
    if (checked) {
        append(problems, classroom::marksToReconsider(wanted, *checked));
        document().commit(*checked, Ui::tr("Check again"));
    }
    notice().report(problems);
    if (checked && problems.empty())
        emit statusChanged(Ui::tr("The class has been checked again."));
}

void ClassPage::showSummary() {
    const Gradebook& book = scenario();
    if (book.students.isEmpty())
        return setVerdict(Ui::tr("Drop a folder or a zip of students' programs on the window."));
    const auto waiting = std::ranges::count_if(book.students, [&book](const classroom::Student& student) {
        return !classroom::gradeOf(book, student);
    });
    const Message students = Message::tr("%n student(s)", nullptr, static_cast<int>(book.students.size()));
    QStringList uncounted;
    for (const classroom::GradedItem& item : book.items)
        if (item.isOpen && item.weight == 0)
            uncounted << item.label;
    if (waiting == 0 && !uncounted.isEmpty())
        setVerdict(Message::tr("%1, each with a grade. These items count only once you mark them: %2.")
                       .with(students, uncounted)
                       .translated());
    else if (waiting == 0)
        setVerdict(Message::tr("%1, each with a grade.").with(students).translated(), "good");
    else
        setVerdict(Message::tr("%1. %n (has|have) no grade until you mark each “?”.", nullptr,
                               static_cast<int>(waiting))
                       .with(students)
                       .translated(),
                   "caution");
}

QList<TableEntry> ClassPage::tablesIn(Mode) const {
    return {
        {"marks",
         Ui::tr("✓ right   ✗ wrong   ! error   ∞ does not end   – missing   ? for you to mark   • remark")},
        {"verdicts", Ui::tr("Every student's verdict on every function.")}};
}

void ClassPage::showRow(const Table& table, qint64 row, const QString& column) {
    const auto [student, item] = table.subjectAt<std::pair<int, int>>(row, column);
    work_->showWork(student, item);
}

void ClassPage::showAnchor(const QList<int>& anchor) {
    work_->showWork(anchor[0], anchor[1]);
}

QImage ClassPage::picture() const {
    return results().view().grab().toImage();
}

void ClassPage::extendExportMenu(QMenu& menu) {
    menu.addAction(Ui::tr("Grades for Moodle…"), this, [this] { exportForMoodle(); })
        ->setObjectName("exportMoodle");
    menu.addAction(Ui::tr("A feedback file for each student…"), this, [this] { exportFeedback(); })
        ->setObjectName("exportFeedback");
}

bool ClassPage::mayExportUnfinished() {
    return classroom::awaitedMarks(scenario()).empty() ||
           agrees(this,
                  Ui::tr("Some students still await your marks, and will have no grade. Export anyway?"));
}

void ClassPage::exportForMoodle() {
    if (std::ranges::all_of(scenario().students,
                            [](const classroom::Student& each) { return each.report.moodleId.isEmpty(); }))
        return notice().refuse(Ui::tr("These submissions did not come from Moodle, so it would not know the "
                                      "students. Export the table Marks."));
    if (!mayExportUnfinished())
        return;
    const QString path = askFileToSave(this, Ui::tr("Grades for Moodle"), exportName() + "-moodle.csv",
                                       {Ui::tr("CSV, standard (*.csv)")})
                             .path;
    if (path.isEmpty())
        return;
    if (const std::optional<Problem> failure =
            writeFile(path, FilesInUse::exportGuard(), toCsv(classroom::moodleTable(scenario()))))
        return notice().report({*failure});
    notice().mention(
        Ui::tr("Exported %1. Upload it as the grading worksheet of an assignment whose maximum grade is %2.")
            .arg(path, QString::number(scenario().scale)));
}

void ClassPage::exportFeedback() {
    const QString folder =
        mayExportUnfinished() ? askFolder(this, Ui::tr("Choose a folder for the feedback")) : QString();
    if (folder.isEmpty())
        return;
    const Inputs files = classroom::feedbackFiles(scenario());
    const auto existing =
        std::ranges::count_if(files, [&folder](const Input& file) { return QDir(folder).exists(file.name); });
    if (existing > 0 && !agrees(this, Message::tr("Replace the %n feedback file(s) in this folder?", nullptr,
                                                  static_cast<int>(existing))
                                          .translated()))
        return;
    for (const Input& file : files)
        if (const std::optional<Problem> failure =
                writeFile(QDir(folder).filePath(file.name), FilesInUse::exportGuard(), file.bytes))
            return notice().report({*failure});
    emit statusChanged(Ui::tr("Exported %1").arg(folder));
}

} // namespace playbench
