#include "ui/shell/import/import_dialog.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/tables/table_model.h"
#include "ui/common/tables/table_view.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/screen_fit.h"
#include "ui/shell/import/import_questions.h"
#include "ui/shell/import/source_table.h"
#include "ui/shell/pages.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

namespace playbench {
namespace {

/// The input, read both ways.
struct Readings {
    ImportAttempt fresh;
    ImportAttempt added;
    DocumentState open;
};

/// Fills in the addition, once the new scenario's reading has told the game.
Readings readBothWays(QWidget* parent, const ImportRequest& request, ImportAttempt fresh,
                      const OpenState& openState) {
    Readings readings{std::move(fresh)};
    if (const Kind* kind = findKind(readings.fresh.preview.kind); kind && !readings.fresh.wasCancelled()) {
        readings.open = openState(*kind);
        readings.added = attemptImport(parent, request.inputs, request.options, readings.open.scenario);
    }
    return readings;
}

bool asksForName(const ImportAttempt& attempt) {
    return std::ranges::count(attempt.questions(), Question::Topic::Name, &Question::topic) > 0;
}

/// Over a bare example, most imports are the start of something else.
bool isLikelyAddition(const Readings& readings) {
    using Fit = Change::Fit;
    const bool isOwn = readings.open.isModified() || !readings.open.origin.path.isEmpty();
    if (!readings.added.change)
        return asksForName(readings.added) && (isOwn || readings.fresh.scenario);
    return !readings.fresh.scenario || readings.added.change->fit == Fit::Yes ||
           (isOwn && readings.added.change->fit == Fit::IfOwn);
}

/// As tall as its content, up to so many lines, past which it scrolls.
class Strip : public QScrollArea {
public:
    explicit Strip(int mostLines) : mostLines_(mostLines) {
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    void setContent(QWidget* content) {
        const int scrolled = verticalScrollBar()->value();
        setWidget(content);
        fit();
        verticalScrollBar()->setValue(scrolled);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        fit();
    }

private:
    void fit() {
        if (const QWidget* content = widget())
            setFixedHeight(std::min(mostLines_ * fontMetrics().height(),
                                    content->hasHeightForWidth() ? content->heightForWidth(width())
                                                                 : content->sizeHint().height()));
    }

    int mostLines_;
};

/// Errors alone if there are any, and otherwise warnings before notes.
QLabel* makeNotes(Problems problems, bool namesFiles) {
    constexpr int mostLines = 40;
    const bool hasFailed = hasErrors(problems);
    std::erase_if(problems, [hasFailed](const Problem& problem) {
        return hasFailed && problem.severity != Severity::Error;
    });
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    QStringList lines;
    for (auto problem = problems.begin(); problem != problems.end() && lines.size() < mostLines; ++problem)
        lines << (namesFiles || problem->where.english().contains(',') ? describe(*problem)
                                                                       : problem->message)
                     .translated();
    if (std::ssize(problems) > mostLines)
        lines << Message::tr("And %n more.", nullptr, static_cast<int>(problems.size()) - mostLines)
                     .translated();
    QLabel* label = makeWrappedLabel(
        lines.join('\n'), hasFailed                                                             ? "alarm"
                          : !problems.empty() && problems.front().severity == Severity::Warning ? "notice"
                                                                                                : "quiet");
    label->setObjectName("importNotes");
    label->setMargin(hasFailed || label->property("role") == "notice" ? 5 : 0);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget* parent, ImportRequest request, OpenState openState, Readings readings, bool adds)
        : QDialog(parent), request_(std::move(request)), openState_(std::move(openState)),
          readings_(std::move(readings)) {
        setObjectName("importDialog");
        setWindowTitle(Ui::tr("Import %1").arg(QFileInfo(request_.inputs.front().name).fileName()));
        resize(fontMetrics().height() * 60, fontMetrics().height() * 36);
        fitOnScreen(*this);
        result_->setModel(&model_);
        add_->setObjectName("addToOpen");
        fresh_->setObjectName("startNew");
        addText_->setObjectName("whatChanges");
        (adds ? add_ : fresh_)->setChecked(true);
        connect(add_, &QRadioButton::toggled, this, [this] { showReading(); });
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        tabs_->setObjectName("importViews");
        tabs_->tabBar()->setAccessibleName(Ui::tr("Preview"));
        tabs_->addTab(result_, Ui::tr("What it gives"));
        tabs_->setCornerWidget(headless_);

        auto* choice = new QGridLayout;
        choice->addWidget(add_, 0, 0, Qt::AlignTop);
        choice->addWidget(addText_, 0, 1);
        choice->addWidget(fresh_, 1, 0, Qt::AlignTop);
        choice->addWidget(freshText_, 1, 1);
        choice->setColumnStretch(1, 1);
        choice->setHorizontalSpacing(16);
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(10);
        layout->addWidget(questions_);
        auto* views = new QHBoxLayout;
        views->addWidget(tabs_, 1);
        views->addWidget(picture_, 1);
        picture_->setObjectName("importPicture");
        picture_->setAccessibleName(Ui::tr("What it gives"));
        layout->addLayout(views, 1);
        layout->addWidget(notes_);
        layout->addLayout(choice);
        layout->addWidget(buttons_);
        showReading();
        const QList<QComboBox*> boxes = questions_->findChildren<QComboBox*>();
        const auto unanswered = std::ranges::find(boxes, -1, &QComboBox::currentIndex);
        (unanswered != boxes.end() ? *unanswered
                                   : static_cast<QWidget*>(buttons_->button(QDialogButtonBox::Ok)))
            ->setFocus();
    }

    [[nodiscard]] const ImportAttempt& chosen() const {
        return add_->isChecked() ? readings_.added : readings_.fresh;
    }

private:
    /// Queued, since the control that asks for it is about to be replaced.
    void readAgain() {
        QMetaObject::invokeMethod(
            this,
            [this] {
                const QString kind = readings_.fresh.preview.kind;
                readings_ = readBothWays(this, request_,
                                         attemptImport(this, request_.inputs, request_.options), openState_);
                if (kind != readings_.fresh.preview.kind ||
                    (!chosen().scenario && !request_.isAddition && chosen().questions().empty())) {
                    const QSignalBlocker blocker(add_);
                    (isLikelyAddition(readings_) ? add_ : fresh_)->setChecked(true);
                }
                showReading();
            },
            Qt::QueuedConnection);
    }

    /// A question that has been answered is no longer asked, but its answer must stay open to change.
    void updateQuestions() {
        const std::vector<Question> now = chosen().questions();
        const auto isAskedIn = [](const std::vector<Question>& list, const Question& question) {
            return std::ranges::any_of(list, [&](const Question& other) {
                return other.topic == question.topic && other.key == question.key;
            });
        };
        for (Question& question : asked_)
            if (!isAnswered(question, request_.options) && isAskedIn(now, question))
                question = *std::ranges::find(now, question.key, &Question::key);
        std::erase_if(asked_, [&](const Question& question) {
            return !isAskedIn(now, question) &&
                   (question.topic == Question::Topic::Column || !isAnswered(question, request_.options));
        });
        // "Read as" settles the game. The lists for symbols and columns settle the tiles, and the columns
        // that can be done without.
        for (const Question& question : now)
            if (!isAskedIn(asked_, question) && question.key != "tiles" &&
                question.topic != Question::Topic::Kind && question.topic != Question::Topic::Format &&
                question.key != resultsKey &&
                (question.topic != Question::Topic::Column || !question.choices.first().isEmpty()))
                asked_.push_back(question);
        questions_->setContent(
            makeImportQuestions(chosen(), asked_, request_.options, [this] { readAgain(); }));
    }

    void showSources() {
        const bool showedResult = isVisible() && tabs_->count() > 1 && tabs_->currentWidget() == result_;
        const int shown = tabs_->currentIndex();
        const auto* old = qobject_cast<QTableWidget*>(tabs_->currentWidget());
        const int scrolled = old ? old->horizontalScrollBar()->value() : 0;
        while (tabs_->count() > 1)
            delete tabs_->widget(0);
        const std::vector<SourceView>& sources = chosen().preview.sources;
        for (const SourceView& view : sources) {
            auto* table = new SourceTable(view, request_.options.columns, [this] { readAgain(); });
            tabs_->insertTab(tabs_->count() - 1, table,
                             sources.size() == 1 ? Ui::tr("What the file holds")
                                                 : plainCaption(view.file.section('/', -1)));
            QMetaObject::invokeMethod(
                table, [=] { table->horizontalScrollBar()->setValue(scrolled); }, Qt::QueuedConnection);
        }
        picture_->setVisible(chosen().isBoard);
        picture_->setPicture(chosen().isBoard
                                 ? std::optional(Picture{{.scenario = chosen().scenario->value, .time = -1}})
                                 : std::nullopt);
        model_.setTable(chosen().table);
        result_->fitColumns(TableView::Exactly);
        tabs_->setTabVisible(tabs_->count() - 1, model_.rowCount() > 0 || sources.empty());
        tabs_->setCurrentIndex(showedResult && model_.rowCount() > 0
                                   ? tabs_->count() - 1
                                   : std::clamp(shown, 0, std::max(0, tabs_->count() - 2)));
        headless_->setVisible(sources.size() == 1 && !sources.front().headers.isEmpty() &&
                              chosen().preview.nature == Nature::Plain);
        showValue(headless_, !sources.empty() && !sources.front().hasHeadings);
    }

    void showChoice() {
        const auto reason = [](const ImportAttempt& attempt) {
            const auto failure =
                std::ranges::find(attempt.scenario.problems(), Severity::Error, &Problem::severity);
            return failure == attempt.scenario.problems().end()
                       ? QString()
                       : Ui::tr("Not possible. %1").arg(failure->message.translated());
        };
        QStringList lines;
        for (const Message& line : readings_.added.change.value_or(Change()).lines)
            lines << line.translated();
        const Result<AnyScenario>& fresh = readings_.fresh.scenario;
        add_->setText(plainCaption(
            Ui::tr("Add to “%1”")
                .arg(fontMetrics().elidedText(readings_.open.origin.title, Qt::ElideMiddle, 200))));
        add_->setVisible(!readings_.added.wasCancelled());
        // The notes give the reason for the way that is chosen.
        const bool failAlike = reason(readings_.added) == reason(readings_.fresh);
        addText_->setText(readings_.added.scenario || add_->isChecked() || failAlike
                              ? lines.join(' ')
                              : reason(readings_.added));
        freshText_->setText(fresh ? fresh->kind->summarise(fresh->value).translated()
                            : fresh_->isChecked() || failAlike ? QString()
                                                               : reason(readings_.fresh));
        setRole(addText_, add_->isChecked() ? "" : "quiet");
        setRole(freshText_, add_->isChecked() ? "quiet" : "");
        QPushButton* ok = buttons_->button(QDialogButtonBox::Ok);
        ok->setText(add_->isChecked() ? Ui::tr("Add") : Ui::tr("Import"));
        ok->setEnabled(static_cast<bool>(chosen().scenario));
    }

    void showReading() {
        const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
        updateQuestions();
        showSources();
        notes_->setContent(makeNotes(chosen().problems(), request_.inputs.size() > 1));
        notes_->setVisible(!chosen().problems().empty());
        showChoice();
        if (auto* heir = focused.isEmpty() ? nullptr : findChild<QWidget*>(focused))
            heir->setFocus();
    }

    ImportRequest request_;
    OpenState openState_;
    Readings readings_;
    std::vector<Question> asked_;
    TableModel model_;
    Strip* questions_ = new Strip(9);
    Strip* notes_ = new Strip(5);
    QTabWidget* tabs_ = new QTabWidget;
    TableView* result_ = new TableView("preview", Ui::tr("What it gives"));
    PictureView* picture_ = new PictureView([this](QPainter& painter, QSize size, const Picture& picture) {
        if (chosen().isBoard)
            viewOf(*chosen().scenario->kind).paint(painter, size, picture);
    });
    QCheckBox* headless_ = makeCheckBox("noHeadings", Ui::tr("It has no headings"), [this](bool isOn) {
        request_.options.columns = {{headerKey, isOn ? "none" : "first"}};
        request_.options.kind = chosen().preview.kind;
        request_.options.format = chosen().preview.format;
        readAgain();
    });
    QRadioButton* add_ = new QRadioButton(this);
    QRadioButton* fresh_ = new QRadioButton(Ui::tr("Start a new scenario"), this);
    QLabel* addText_ = makeWrappedLabel();
    QLabel* freshText_ = makeWrappedLabel();
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

/// A failure is only worth a preview if something in it can be answered or reassigned.
bool canBeMended(const ImportAttempt& attempt) {
    return std::ranges::any_of(attempt.problems(),
                               [](const Problem& problem) { return problem.question.has_value(); }) ||
           std::ranges::any_of(attempt.preview.sources,
                               [](const SourceView& view) { return !view.roles.empty(); });
}

} // namespace

Result<Imported> importInteractively(QWidget* parent, ImportRequest request, const Kind& inView,
                                     const OpenState& openState) {
    ImportAttempt first = attemptImport(parent, request.inputs, request.options);
    // The tab in view settles a doubt about the game, and so gives its own, more exact, complaint.
    if (request.options.kind.isEmpty() && !first.wasCancelled() && first.preview.kind != inView.name) {
        ImportOptions asInView = request.options;
        asInView.kind = inView.name;
        const bool isUnclaimed = std::ranges::any_of(first.questions(), [&inView](const Question& question) {
            return question.topic == Question::Topic::Kind && question.choices.contains(inView.name);
        });
        if (isUnclaimed ||
            (!first.preview.isSure &&
             attemptImport(parent, request.inputs, asInView, openState(inView).scenario).isCertain())) {
            request.options = asInView;
            first = attemptImport(parent, request.inputs, request.options);
        }
    }
    Readings readings = readBothWays(parent, request, std::move(first), openState);
    if (readings.fresh.wasCancelled() || (readings.open.scenario.kind && readings.added.wasCancelled()))
        return Problems();
    const bool adds = !readings.added.wasCancelled() && (request.isAddition || isLikelyAddition(readings));
    const ImportAttempt& likely = adds ? readings.added : readings.fresh;
    if (!likely.scenario && !canBeMended(likely))
        return likely.scenario.problems();
    const bool isBlank = !readings.open.isModified() && readings.open.origin.type == Origin::Type::Blank;
    if (likely.isCertain() && (likely.change ? likely.change->onlyAdds : isBlank))
        return Imported{*likely.scenario, likely.change, likely.changesNothing};

    ImportDialog dialog(parent, std::move(request), openState, std::move(readings), adds);
    if (dialog.exec() != QDialog::Accepted || !dialog.chosen().scenario)
        return Problems();
    return Imported{*dialog.chosen().scenario, dialog.chosen().change, dialog.chosen().changesNothing, true};
}

} // namespace playbench
