#include "ui/shell/import_dialog.h"

#include "core/scenario/load.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/table_model.h"
#include "ui/common/tables/table_view.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/notice_bar.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

namespace playbench {
namespace {

using Attempt = Result<AnyScenario>;

Attempt attempt(QWidget* parent, const Inputs& inputs, const ImportOptions& options) {
    return resultWithProgress(parent, Ui::tr("Importing %1…").arg(inputs.front().name),
                              [=](const Cancelled&) { return loadScenario(inputs, options); });
}

bool asksAnything(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.question.has_value(); });
}

/// The first rows of the input as they stand, under what is taken for its header.
Table rawPreview(const Input& input) {
    const Result<TextFile> file = decodeText(input);
    const SheetHeader header = file ? findHeader(*file, {}) : SheetHeader();
    const Result<SheetRows> rows = file ? splitRows(*file, header.separator, 50) : SheetRows();
    std::vector<Column> columns;
    for (const QString& title : header.row.cells)
        columns.push_back({title, ColumnType::Text, Message::verbatim(title)});
    std::vector<Row> cells;
    for (const SheetRow& row : rows ? *rows : SheetRows()) {
        if (row.line <= header.row.line)
            continue;
        cells.emplace_back(row.cells.begin(), row.cells.end());
        cells.back().resize(columns.size());
    }
    return makeTable(columns, cells);
}

class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget* parent, Inputs inputs, ImportOptions options, Attempt first)
        : QDialog(parent), inputs_(std::move(inputs)), options_(std::move(options)),
          outcome_(std::move(first)) {
        setObjectName("importDialog");
        setWindowTitle(Ui::tr("Import %1").arg(inputs_.front().name));
        resize(760, 500);
        preview_->setModel(&model_);
        buttons_->button(QDialogButtonBox::Ok)->setText(Ui::tr("Import"));
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(notice_);
        layout->addLayout(questions_);
        layout->addWidget(caption_);
        layout->addWidget(preview_, 1);
        layout->addWidget(buttons_);
        showOutcome();
        if (const QLayoutItem* first = questions_->itemAt(0, QFormLayout::FieldRole))
            first->widget()->setFocus();
    }

    [[nodiscard]] const Attempt& outcome() const { return outcome_; }

private:
    void showOutcome() {
        const bool isReady = static_cast<bool>(outcome_);
        const Problems problems = outcome_.problems();
        for (const Problem& problem : problems)
            if (problem.question && !findChild<QWidget*>("ask-" + problem.question->key))
                addQuestion(*problem.question, problem.severity != Severity::Error);
        notice_->report(problems);
        caption_->setText(isReady ? Ui::tr("What it gives") : Ui::tr("What the file holds"));
        model_.setTable(isReady ? tablesOf(*outcome_).front().make({}) : rawPreview(inputs_.front()));
        preview_->fitColumns(TableView::Exactly);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(isReady);
    }

    void addQuestion(const Question& question, bool hasDefault) {
        const QString name = "ask-" + question.key;
        const QString label = question.label.translated();
        if (question.choices == QStringList{"true", "false"}) {
            QCheckBox* box =
                makeCheckBox(name, label, [=, this](bool isOn) { answer(question, isOn ? 0 : 1); });
            box->setChecked(true);
            return questions_->addRow(box);
        }
        QStringList items = question.choiceLabels.empty() ? question.choices : QStringList();
        for (const Message& item : question.choiceLabels)
            items << item.translated();
        QComboBox* box = makeComboBox(name, label, items, [=, this](int index) { answer(question, index); });
        box->setPlaceholderText(Ui::tr("Choose…"));
        box->setCurrentIndex(hasDefault ? 0 : -1);
        questions_->addRow(makeLabel(label), box);
    }

    void answer(const Question& question, int index) {
        QString& answer = question.topic == Question::Topic::Kind     ? options_.kind
                          : question.topic == Question::Topic::Column ? options_.columns[question.key]
                                                                      : options_.settings[question.key];
        answer = question.choices[index];
        outcome_ = attempt(this, inputs_, options_);
        showOutcome();
    }

    Inputs inputs_;
    ImportOptions options_;
    Attempt outcome_;
    TableModel model_;
    NoticeBar* notice_ = new NoticeBar("importNotice");
    QFormLayout* questions_ = new QFormLayout;
    QLabel* caption_ = makeLabel({}, "heading");
    TableView* preview_ = new TableView("preview", Ui::tr("Preview"));
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

Attempt importInteractively(QWidget* parent, const Inputs& inputs, ImportOptions options,
                            const QString& fallbackKind) {
    Attempt outcome = attempt(parent, inputs, options);
    // The tab in view settles a doubt about the kind, and so gives its own, more exact, complaint.
    if (!outcome && !outcome.problems().empty() && outcome.problems().front().code == "unrecognised" &&
        outcome.problems().front().question->choices.contains(fallbackKind)) {
        options.kind = fallbackKind;
        outcome = attempt(parent, inputs, options);
    }
    if (!asksAnything(outcome.problems()))
        return outcome;
    ImportDialog dialog(parent, inputs, options, std::move(outcome));
    return dialog.exec() == QDialog::Accepted ? dialog.outcome() : Attempt(Problems());
}

} // namespace playbench
