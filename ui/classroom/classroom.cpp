#include "ui/classroom/classroom.h"

#include "core/classroom/kit.h"
#include "ui/classroom/answer_panel.h"
#include "ui/classroom/check_panel.h"
#include "ui/classroom/class_kit.h"
#include "ui/classroom/presentation.h"
#include "ui/classroom/wrapped_list.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/notice_bar.h"
#include "ui/common/widgets/visibility.h"

#include <QDirIterator>
#include <QListWidget>
#include <QStackedLayout>

namespace playbench {
namespace {

constexpr int itemRole = depthRole + 1;

QListWidget* makeItemList(Lesson& lesson) {
    auto* list = named(new QListWidget, "exercise", Ui::tr("Exercise"));
    wrapRows(list);
    list->setSpacing(3);
    QList<QListWidgetItem*> rows;
    for (const classroom::Item& item : lesson.items()) {
        if (lesson.sheets().size() > 1 && item.function == &item.sheet->functions.front()) {
            auto* heading = new QListWidgetItem(item.sheet->title.translated(), list);
            QFont bold = list->font();
            bold.setBold(true);
            heading->setFont(bold);
            heading->setFlags(Qt::NoItemFlags);
        }
        rows << new QListWidgetItem(item.function->item + "  " + item.function->name + '\n' +
                                        item.function->question.translated(),
                                    list);
        rows.last()->setData(itemRole, rows.size() - 1);
    }
    list->setCurrentItem(rows[lesson.index()]);
    QObject::connect(&lesson, &Lesson::itemChanged, list,
                     [list, rows, &lesson] { list->setCurrentItem(rows[lesson.index()]); });
    QObject::connect(list, &QListWidget::currentItemChanged, &lesson, [&lesson](const QListWidgetItem* row) {
        if (row && row->data(itemRole).isValid() && row->data(itemRole) != lesson.index())
            lesson.choose(row->data(itemRole).toInt());
    });
    // From a check, a click on the item that is current goes back to it.
    QObject::connect(list, &QListWidget::itemClicked, &lesson, [&lesson] { lesson.choose(lesson.index()); });
    return list;
}

/// A row for each line of the answer, and then for each step.
Table answerTable(const std::optional<Reply>& reply) {
    Table table{{{"call", ColumnType::Text, Message::tr("Call")},
                 {"step", ColumnType::Number, Message::tr("Step")},
                 {"answer", ColumnType::Text, Message::tr("Answer")}}};
    if (!reply || !reply->answer)
        return table;
    const qint64 lines = reply->answer->lines.size;
    table.rowCount = lines + reply->answer->steps.size;
    table.row = [call = reply->call, answer = *reply->answer, lines](qint64 row) {
        if (row < lines)
            return Row{call, Cell(), answer.lines.at(row)};
        return Row{call, row - lines + 1, answer.steps.at(row - lines).text};
    };
    return table;
}

bool holdsPrograms(const QString& path, classroom::Language language) {
    const QString ending = '.' + classroom::extensionOf(language);
    return path.endsWith(ending, Qt::CaseInsensitive) ||
           QDirIterator(path, {'*' + ending}, QDir::Files, QDirIterator::Subdirectories).hasNext();
}

} // namespace

Classroom::Classroom(const DocumentBase& document, NoticeBar& notice, PicturePainter paint,
                     Qt::Orientation orientation)
    : notice_(notice), paint_(std::move(paint)), lesson_(document, this), panels_(new QStackedLayout(this)),
      answer_(new AnswerPanel(lesson_, orientation)), check_(new CheckPanel(document, orientation)) {
    panels_->addWidget(answer_);
    panels_->addWidget(check_);
    connect(&lesson_, &Lesson::itemChanged, this, [this] {
        panels_->setCurrentWidget(answer_);
        emit itemChanged();
        emit wanted();
    });
    connect(&lesson_, &Lesson::replied, this, &Classroom::showReply);
    connect(answer_, &AnswerPanel::spotlit, this, &Classroom::showSpotlight);
    connect(answer_, &AnswerPanel::exampleWanted, this, [this] {
        emit exampleWanted(item().sheet->exampleOf(*item().function));
        if (holdsSheetsExample(lesson_.document()))
            lesson_.ask(item().function->exampleCall);
    });
    connect(check_, &CheckPanel::caseChosen, this, &Classroom::showCase);
    connect(check_, &CheckPanel::failed, &notice_, &NoticeBar::report);

    onVisibilityChanged(this, &lesson_, [this](bool isShown) {
        if (isShown && lesson_.reply() && lesson_.job().isDone())
            showReply(false);
    });
}

QWidget* Classroom::makeSidebar() {
    QPushButton* program = makeButton("checkProgram", Ui::tr("Check my program…"), "check", [this] {
        QStringList patterns;
        for (const classroom::ExerciseSheet* sheet : lesson_.sheets())
            patterns << "*." + classroom::extensionOf(sheet->language);
        check(askFilesToOpen(this, Ui::tr("Check my program"),
                             {Ui::tr("Programs (%1)").arg(patterns.join(' '))}));
    });
    QPushButton* folder = makeButton("checkFolder", Ui::tr("Check a folder…"), "open", [this] {
        if (const QString path = askFolder(this, Ui::tr("Check a folder of programs")); !path.isEmpty())
            check({path});
    });
    return makeColumn(
        {makeItemList(lesson_), program, folder,
         makeButton("startPresenting", Ui::tr("Present (F5)"), "fit", [this] { present(); }),
         makeButton("exportKit", Ui::tr("Export class kit…"), "export", [this] { exportKit(); })});
}

bool Classroom::showsCheck() const {
    return panels_->currentWidget() == check_;
}

TableSources Classroom::tables() const {
    if (showsCheck())
        return check_->tables();
    return {{"answer", Message::tr("Answer"),
             [reply = lesson_.reply()](const Cancelled&) { return answerTable(reply); }}};
}

void Classroom::present() {
    lesson_.choose(lesson_.index());
    playbench::present(this, lesson_, paint_);
}

void Classroom::showSpotlight(const classroom::Spotlight& spotlight) {
    if (spotlight.scenario.has_value() && lesson_.reply() && lesson_.reply()->answer)
        emit pictured(pictureOf(*lesson_.reply()->answer, spotlight, {}));
    else
        emit spotlit(spotlight);
}

/// After an edit the stage stays as it can be edited, rather than leaping to the outcome.
void Classroom::showReply(bool followsEdit) {
    if (panels_->currentWidget() != answer_)
        return;
    const Result<classroom::Answer>& answer = lesson_.reply()->answer;
    showSpotlight(!answer                                 ? classroom::Spotlight{.time = -1}
                  : followsEdit && item().function->plays ? answer->question
                                                          : answer->result);
}

void Classroom::showCase(const QString& call, const std::any& scenario) {
    if (!check_->isVisible())
        return;
    if (const Result<classroom::Answer> answer = classroom::ask(lesson_.sheets(), scenario, call))
        emit pictured(pictureOf(*answer, answer->question, scenario));
    else
        emit spotlit({.time = -1});
}

/// The current item's, unless the programs are only in another's language.
const classroom::ExerciseSheet& Classroom::sheetFor(const QStringList& paths) const {
    for (const classroom::ExerciseSheet* sheet : lesson_.sheets())
        if (!holdsPrograms(paths.first(), item().sheet->language) &&
            holdsPrograms(paths.first(), sheet->language))
            return *sheet;
    return *item().sheet;
}

void Classroom::check(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    const Result<bool> started = check_->start(sheetFor(paths), paths);
    notice_.report(started.problems());
    if (!started)
        return;
    panels_->setCurrentWidget(check_);
    emit wanted();
    emit spotlit({.time = -1});
}

void Classroom::exportKit() {
    const Result<QStringList> paths = exportClassKit(this, *item().sheet, lesson_.document(), paint_);
    notice_.report(paths.problems());
    if (!paths || !paths.problems().empty())
        return;
    QStringList names;
    for (const QString& path : *paths)
        names << QFileInfo(path).fileName();
    notice_.mention(Ui::tr("Wrote %1 in %2.").arg(names.join(", "), QFileInfo(paths->first()).path()));
}

} // namespace playbench
