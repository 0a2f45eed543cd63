#include "ui/classroom/answer_panel.h"

#include "ui/classroom/ask_box.h"
#include "ui/classroom/value_view.h"
#include "ui/classroom/wrapped_list.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QAbstractListModel>
#include <QBoxLayout>

namespace playbench {
namespace {

/// Takes in more steps as the list is scrolled, since there may be billions.
class StepsModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setSteps(classroom::Lazy<classroom::Step> steps) {
        beginResetModel();
        steps_ = std::move(steps);
        rows_.clear();
        endResetModel();
        fetchMore({});
    }

    [[nodiscard]] classroom::Step step(int row) const { return steps_.at(row); }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override {
        return !parent.isValid() && rows_.size() < steps_.size;
    }

    void fetchMore(const QModelIndex& parent) override {
        constexpr qint64 batch = 120;
        if (!canFetchMore(parent))
            return;
        const qint64 end = std::min(steps_.size, rows_.size() + batch);
        beginInsertRows({}, rowCount({}), static_cast<int>(end) - 1);
        while (rows_.size() < end) {
            const classroom::Step next = steps_.at(rows_.size());
            rows_.emplaceBack(next.text.translated(), next.depth);
        }
        endInsertRows();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const auto& [text, depth] = rows_[index.row()];
        return role == Qt::DisplayRole ? text : role == depthRole ? depth : QVariant();
    }

private:
    classroom::Lazy<classroom::Step> steps_;
    QList<std::pair<QString, int>> rows_;
};

QStringList vocabularyOf(const Lesson& lesson) {
    QStringList words;
    for (const classroom::Item& item : lesson.items())
        words << item.function->name;
    return words + lesson.item().sheet->names(lesson.document().current().value);
}

} // namespace

AnswerPanel::AnswerPanel(Lesson& lesson, Qt::Orientation orientation) {
    setObjectName("answerPanel");
    QLabel* rule = makeWrappedLabel();
    rule->setObjectName("rule");
    auto* box = new AskBox;
    box->setVocabulary([&lesson] { return vocabularyOf(lesson); });
    auto* value = new ValueView("answer", Ui::tr("Answer"), 2.4);
    QLabel* heading = makeLabel({}, "heading");
    auto* steps = named(new QListView, "steps", Ui::tr("Steps"));
    auto* model = new StepsModel(steps);
    steps->setModel(model);
    steps->setSpacing(1);
    wrapRows(steps);
    QToolButton* example = makeToolButton(makeAction(this, "sheetExample", Ui::tr("Show the sheet's example"),
                                                     "examples", {}, [this] { emit exampleWanted(); }),
                                          Qt::ToolButtonTextBesideIcon);

    QWidget* top = makeColumn({rule, makeForm({box}), value});
    static_cast<QBoxLayout*>(top->layout())->setStretchFactor(value, 1);
    auto* layout = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(orientation == Qt::Horizontal ? 12 : 4);
    layout->addWidget(top, 1);
    layout->addWidget(makeColumn({makeRow({heading, nullptr, example}), steps}), 1);
    showJobOver(value, lesson.job(), "answerJob", Ui::tr("Working it out…"));

    const auto clear = [=] {
        value->showText({});
        model->setSteps({});
        heading->setText(Ui::tr("Steps"));
    };
    const auto showItem = [=, &lesson] {
        rule->setText(lesson.item().function->rule.translated());
        clear();
    };
    showItem();
    connect(&lesson, &Lesson::itemChanged, this, showItem);
    connect(&lesson.job(), &LatestJob::statusChanged, this, [clear](LatestJob::Status status) {
        if (status != LatestJob::Status::Quick)
            clear();
    });
    connect(&lesson, &Lesson::replied, this, [=, &lesson](bool followsEdit) {
        const Reply& reply = *lesson.reply();
        if (!followsEdit || !box->isModified())
            box->showCall(reply.call);
        box->setModified(false);
        box->setSuggestions(reply.suggestions);
        clear();
        value->showReply(reply.answer);
        if (!reply.answer)
            return;
        model->setSteps(reply.answer->steps);
        if (reply.answer->steps.size > 20)
            heading->setText(Ui::tr("Steps: %1").arg(displayText(reply.answer->steps.size)));
    });
    connect(box, &AskBox::asked, &lesson, &Lesson::ask);
    const auto lightStep = [=, this](const QModelIndex& index) {
        if (index.isValid())
            emit spotlit(model->step(index.row()).spotlight);
    };
    connect(steps->selectionModel(), &QItemSelectionModel::currentChanged, this, lightStep);
    connect(steps, &QListView::clicked, this, lightStep);
}

} // namespace playbench
