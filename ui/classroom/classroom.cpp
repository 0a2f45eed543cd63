#include "ui/classroom/classroom.h"

#include "core/classroom/kit.h"
#include "ui/classroom/answer_panel.h"
#include "ui/classroom/check/check_panel.h"
#include "ui/classroom/gradebook/class_start.h"
#include "ui/classroom/kit/class_kit.h"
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

#include <QFileInfo>
#include <QListWidget>
#include <QStackedLayout>
#include <QToolButton>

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

} // namespace

Classroom::Classroom(const DocumentBase& document, NoticeBar& notice, PicturePainter paint,
                     Qt::Orientation orientation)
    : notice_(notice), paint_(std::move(paint)), lesson_(document, this),
      answer_(new AnswerPanel(lesson_, orientation)), check_(new CheckPanel(document, orientation)) {
    (new QStackedLayout(this))->addWidget(answer_);
    connect(&lesson_, &Lesson::itemChanged, this, &Classroom::itemChanged);
    connect(&lesson_, &Lesson::replied, this, &Classroom::showReply);
    connect(answer_, &AnswerPanel::spotlit, this, &Classroom::showSpotlight);
    connect(answer_, &AnswerPanel::exampleWanted, this, [this] {
        emit exampleWanted(item().sheet->exampleOf(*item().function));
        if (holdsSheetsExample(lesson_.document()))
            lesson_.ask(item().function->exampleCall);
    });
    connect(check_, &CheckPanel::pictured, this, [this](const std::optional<Picture>& picture) {
        if (picture)
            emit pictured(*picture);
        else
            emit spotlit({.time = -1});
    });
    connect(check_, &CheckPanel::failed, &notice_, &NoticeBar::report);

    onVisibilityChanged(this, &lesson_, [this](bool isShown) {
        if (isShown && lesson_.reply() && lesson_.job().isDone())
            showReply(false);
    });
}

QWidget* Classroom::makeSidebar() {
    QPushButton* program =
        makeButton("checkProgram", Ui::tr("Check my program…"), "check", [this] { checkProgram(); });
    QToolButton* folder =
        makeSubmissionsButton("markClass", Ui::tr("Mark a class"),
                              [this](const QString& path) { emit classWanted(path, item().sheet->id); });
    return makeColumn(
        {makeItemList(lesson_), program, folder,
         makeButton("startPresenting", Ui::tr("Present (F5)"), "fit", [this] { present(); }),
         makeButton("exportKit", Ui::tr("Export class kit…"), "export", [this] { exportKit(); })});
}

QString Classroom::caveat() const {
    return item().sheet->caveat ? item().sheet->caveat(lesson_.document().current().value).translated()
                                : QString();
}

TableSource Classroom::table() const {
    return {"answer", Message::tr("Answer"),
            [reply = lesson_.reply()](const Cancelled&) { return answerTable(reply); }};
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
    if (check_->isVisible())
        return;
    const Result<classroom::Answer>& answer = lesson_.reply()->answer;
    showSpotlight(!answer                                 ? classroom::Spotlight{.time = -1}
                  : followsEdit && item().function->plays ? answer->question
                                                          : answer->result);
}

void Classroom::checkProgram() {
    const QString path =
        askFilesToOpen(this, Ui::tr("Check my program"),
                       {Ui::tr("Programs (%1)").arg("*.hs *.lhs *.pl *.pro *.py *.ipynb *.txt")})
            .value(0);
    if (path.isEmpty())
        return;
    // The lawn has two sheets, and the program's language says which is meant.
    const classroom::ExerciseSheet* sheet = item().sheet;
    for (const classroom::ExerciseSheet* other : lesson_.sheets())
        if (classroom::isSourceFile(path, other->language))
            sheet = other;
    if (check_->start(*sheet, path))
        emit checkStarted();
}

void Classroom::exportKit() {
    const Result<QStringList> paths = exportClassKit(this, *item().sheet, lesson_.document(), paint_);
    notice_.report(paths.problems());
    if (!paths || !paths.problems().empty())
        return;
    notice_.mention(Ui::tr("Hand out the folder %1. The answers are beside it, in “teacher”.")
                        .arg(QFileInfo(paths->first()).path()));
}

} // namespace playbench
