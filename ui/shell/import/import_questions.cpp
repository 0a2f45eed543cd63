#include "ui/shell/import/import_questions.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QAbstractItemView>
#include <QGridLayout>

namespace playbench {
namespace {

/// Labelled lists, so many to a row.
class Form : public QWidget {
public:
    explicit Form(int perRow) : perRow_(perRow) {
        grid_->setContentsMargins({});
        for (int pair = 0; pair < perRow; ++pair)
            grid_->setColumnStretch((2 * pair) + 1, 1);
    }

    /// `current` is -1 for a question that has no answer yet.
    void add(const QString& name, const QString& label, const QStringList& items, qsizetype current,
             const std::function<void(int)>& onChange) {
        QComboBox* box = makeComboBox(name, label, items, onChange);
        box->view()->setMinimumWidth(std::min(500, box->view()->sizeHintForColumn(0) + 30));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        box->setPlaceholderText(Ui::tr("Choose…"));
        box->setCurrentIndex(static_cast<int>(current));
        QLabel* caption = makeLabel(label, current < 0 ? "strong" : "");
        caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid_->addWidget(caption, count_ / perRow_, 2 * (count_ % perRow_));
        grid_->addWidget(box, count_ / perRow_, (2 * (count_ % perRow_)) + 1);
        ++count_;
    }

    void add(QCheckBox* box) {
        count_ += count_ % perRow_;
        grid_->addWidget(box, count_ / perRow_, 1, 1, -1);
        count_ += perRow_;
    }

private:
    QGridLayout* grid_ = new QGridLayout(this);
    int perRow_;
    int count_ = 0;
};

void addFormats(Form& form, const Preview& preview, ImportOptions& options, const Callback& changed) {
    QStringList ids;
    QStringList owners;
    QStringList labels;
    for (const Kind& kind : kinds()) {
        for (const FormatInfo& format : kind.formats) {
            if (format.takes(preview.nature)) {
                ids << format.id;
                owners << kind.name;
                labels << Ui::tr("%1: %2").arg(kind.title.translated(), format.name.translated());
            }
        }
    }
    if (ids.isEmpty() || (preview.format.isEmpty() && preview.sources.empty() && !preview.kind.isEmpty()))
        return;
    form.add("ask-format", Ui::tr("Read as"), labels, ids.indexOf(preview.format), [=, &options](int index) {
        options = {.kind = owners[index],
                   .settings = owners[index] == preview.kind ? options.settings : Settings(),
                   .format = ids[index],
                   .encoding = options.encoding,
                   .sheets = options.sheets};
        changed();
    });
}

void addQuestion(Form& form, const Question& question, bool isOpen, ImportOptions& options,
                 const Callback& changed) {
    const auto answer = [=, &options](int index) {
        setAnswer(question, question.choices[index], options);
        changed();
    };
    const QString given = answerTo(question, options);
    const qsizetype current = isAnswered(question, options) ? question.choices.indexOf(given)
                              : isOpen                      ? -1
                                                            : 0;
    if (question.choices == QStringList{"true", "false"}) {
        QCheckBox* box = makeCheckBox("ask-" + question.key, question.label.translated(),
                                      [answer](bool isOn) { answer(isOn ? 0 : 1); });
        box->setChecked(current == 0);
        return form.add(box);
    }
    QStringList items = question.choiceLabels.empty() ? question.choices : QStringList();
    for (const Message& item : question.choiceLabels)
        items << item.translated();
    form.add("ask-" + question.key, question.label.translated(), items, current, answer);
}

QWidget* makeSymbols(const SourceView& view, ImportOptions& options, const Callback& changed) {
    auto* form = new Form(4);
    QStringList cells;
    QStringList labels;
    for (const auto& [cell, label] : view.roles) {
        cells << cell;
        labels << label.translated();
    }
    for (int symbol = 0; symbol < view.symbols.size(); ++symbol) {
        const QString& name = view.symbols[symbol];
        const QString label = name == "empty"   ? Ui::tr("Empty is")
                              : name == "space" ? Ui::tr("A space is")
                                                : Ui::tr("“%1” is").arg(name);
        form->add("tile-" + name, label, labels, cells.indexOf(view.chosen[symbol]),
                  [=, &options](int index) {
                      // The rest are written out too, so that a guess does not shift under the user's hand.
                      QStringList items;
                      for (int other = 0; other < view.symbols.size(); ++other)
                          if (const QString cell = other == symbol ? cells[index] : view.chosen[other];
                              !cell.isEmpty())
                              items << view.symbols[other] + ':' + cell;
                      options.settings["tiles"] = items.join(',');
                      changed();
                  });
    }
    return form;
}

} // namespace

QWidget* makeImportQuestions(const ImportAttempt& attempt, const std::vector<Question>& questions,
                             ImportOptions& options, const Callback& changed) {
    auto* form = new Form(2);
    addFormats(*form, attempt.preview, options, changed);
    for (const Question& question : questions) {
        const bool isOpen =
            std::ranges::any_of(attempt.scenario.problems(), [&question](const Problem& problem) {
                return problem.severity == Severity::Error && problem.question &&
                       problem.question->key == question.key;
            });
        addQuestion(*form, question, isOpen, options, changed);
    }
    QWidget* all = makeColumn({form});
    for (const SourceView& view : attempt.preview.sources)
        if (!view.symbols.isEmpty())
            all->layout()->addWidget(makeSymbols(view, options, changed));
    return all;
}

} // namespace playbench
