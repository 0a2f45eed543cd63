#include "ui/classroom/kit/class_kit.h"

#include "core/classroom/kit.h"
#include "ui/classroom/kit/paper.h"
#include "ui/classroom/lesson.h"
#include "ui/classroom/value_view.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/question_dialog.h"

#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace playbench {
namespace {

struct Entry {
    classroom::Item item;
    Reply reply;
    QString runnable; ///< The call, if a student can be asked what it gives.
    std::vector<Message> particulars;
};

struct Contents {
    std::vector<Entry> entries;
    classroom::Kit kit; ///< Without its papers.
    QString data;
    QString course; ///< For the heading.
};

Contents contentsOf(const classroom::ExerciseSheet& sheet, const std::any& scenario, bool isSheetsOwn,
                    const Cancelled& cancelled) {
    Contents contents{{},
                      {sheet.language, classroom::starterFileOf(sheet, scenario),
                       classroom::testFileOf(sheet, scenario, cancelled).file},
                      sheet.starterData(scenario)};
    for (const classroom::Item& item : classroom::itemsOf({&sheet})) {
        if (isCancelled(cancelled))
            break;
        const QString call = classroom::handoutCall(
            item, scenario,
            usualCall(item, scenario, classroom::suggestedCalls(item, scenario), isSheetsOwn));
        contents.entries.push_back(
            {item,
             {call, classroom::ask({&sheet}, scenario, call), scenario},
             classroom::runnableCall(item, scenario, call),
             item.function->particulars ? item.function->particulars(scenario) : std::vector<Message>()});
    }
    return contents;
}

QString headingOf(const Entry& entry) {
    const classroom::Function& function = *entry.item.function;
    QString heading = entry.item.sheet->partOf(function) + ". " + function.question.translated();
    if (function.points > 1)
        heading += " (" + Message::tr("%1 points").with(function.points).translated() + ')';
    return Paper::paragraph(heading, "font-size: 15px; font-weight: bold");
}

/// None unless it shows something that the whole scenario's does not.
std::optional<Picture> pictureFor(const Reply& reply, classroom::Spotlight classroom::Answer::* moment) {
    if (!reply.answer)
        return std::nullopt;
    const classroom::Spotlight& spotlight = (*reply.answer).*moment;
    return spotlight.scenario.has_value() || !spotlight.places.isEmpty() || spotlight.time > 0
               ? std::optional(pictureOf(*reply.answer, spotlight, reply.scenario))
               : std::nullopt;
}

Paper paperFor(const classroom::ExerciseSheet& sheet, const Contents& contents, const PicturePainter& paint,
               const QString& subtitle) {
    Paper paper(sheet.title.translated(), paint);
    paper.add(Paper::paragraph(contents.course, "font-size: 15px") +
              Paper::paragraph(sheet.title.translated(), "font-size: 24px; font-weight: bold") +
              Paper::paragraph(subtitle, "color: #555"));
    paper.addWide({{contents.entries.front().reply.scenario}});
    return paper;
}

QString promptOf(classroom::Language language) {
    return QStringList{"> ", "?- ", ">>> "}[static_cast<int>(language)];
}

Paper handoutOf(const classroom::ExerciseSheet& sheet, const Contents& contents,
                const PicturePainter& paint) {
    Paper paper = paperFor(
        sheet, contents, paint,
        Ui::tr("Write your answers in %1, which starts with the data below.").arg(contents.kit.starter.name));
    for (const Message& demand : sheet.demands)
        paper.add(Paper::paragraph(demand.translated(), "font-weight: bold"));
    constexpr qsizetype mostData = 5'000;
    for (const QString& part :
         (contents.data.size() > mostData ? contents.data.left(mostData) + "…" : contents.data.trimmed())
             .split("\n\n"))
        paper.add(Paper::code(part, "font-size: 9px"));
    for (const Entry& entry : contents.entries) {
        QString html = headingOf(entry);
        if (entry.item.function->cases)
            html += Paper::paragraph(sheet.language == classroom::Language::Prolog
                                         ? Ui::tr("Define the predicate")
                                         : Ui::tr("Define the function")) +
                    Paper::code(classroom::signatureOf(entry.item), "font-weight: bold");
        html += Paper::paragraph(entry.item.function->rule.translated());
        for (const Message& line : entry.particulars)
            html += Paper::paragraph("• " + line.translated());
        if (!entry.runnable.isEmpty())
            html += Paper::paragraph(Ui::tr("For example:")) +
                    Paper::code(promptOf(sheet.language) + entry.runnable + '\n' +
                                    laidOut(classroom::firstLines(*entry.reply.answer, 6).left(1'500)),
                                "font-size: 11px");
        paper.add(html, entry.runnable.isEmpty() ? std::nullopt
                                                 : pictureFor(entry.reply, &classroom::Answer::question));
    }
    return paper;
}

QString workedAnswer(const classroom::Answer& answer) {
    constexpr qint64 mostLines = 30;
    constexpr qint64 mostSteps = 8;
    const QString value = laidOut(classroom::firstLines(answer, mostLines).left(3'000));
    QString html = Paper::code(value, value.size() < 200 ? "font-weight: bold" : "font-size: 10px");
    for (qint64 step = 0; step < std::min(mostSteps, answer.steps.size); ++step) {
        const bool skips = step == mostSteps - 1 && answer.steps.size > mostSteps;
        html += Paper::paragraph((skips ? "… " : "") +
                                     answer.steps.at(skips ? answer.steps.size - 1 : step).text.translated(),
                                 "font-size: 11px; color: #444");
    }
    return html;
}

Input answerKeyOf(const classroom::ExerciseSheet& sheet, const Contents& contents,
                  const PicturePainter& paint) {
    Paper paper = paperFor(sheet, contents, paint, Ui::tr("Answer key"));
    for (const Entry& entry : contents.entries) {
        QString html = headingOf(entry);
        if (entry.runnable.isEmpty())
            html += Paper::paragraph(entry.item.function->rule.translated());
        if (entry.reply.answer)
            html += (entry.runnable.isEmpty()
                         ? Paper::paragraph(Ui::tr("Students' answers may differ. Playbench's own:"))
                         : QString()) +
                    Paper::code(entry.runnable.isEmpty() ? entry.reply.call : entry.runnable) +
                    workedAnswer(*entry.reply.answer);
        else if (entry.item.function->cases)
            html += Paper::paragraph(entry.reply.answer.problems().front().message.translated());
        paper.add(html, pictureFor(entry.reply, &classroom::Answer::result));
    }
    return {sheet.id + "-key.pdf", paper.print()};
}

std::optional<QString> askForCourse(QWidget* parent) {
    QDialog dialog(parent);
    QLineEdit* course =
        named(new QLineEdit(QSettings().value("course").toString()), "course", Ui::tr("Course"));
    course->setPlaceholderText(Ui::tr("For the heading: its name, term or date"));
    course->setMaxLength(maxNameLength);
    course->setMinimumWidth(course->fontMetrics().height() * 22);
    if (!ask(dialog, Ui::tr("Export class kit"), makeForm({course})))
        return std::nullopt;
    QSettings().setValue("course", course->text());
    return course->text();
}

/// The starter is never replaced.
bool mayReplace(QWidget* parent, const QString& folder, const classroom::Kit& kit) {
    QStringList existing{"teacher/" + kit.tests.name};
    for (const Input& paper : kit.keys)
        existing << "teacher/" + paper.name;
    for (const Input& paper : kit.handouts)
        existing << "students/" + paper.name;
    existing.removeIf([&folder](const QString& name) { return !QDir(folder).exists(name); });
    QMessageBox box(QMessageBox::Warning, Ui::tr("Export class kit"),
                    Ui::tr("Replace these files?\n\n%1").arg(existing.join('\n')),
                    QMessageBox::Yes | QMessageBox::Cancel, parent);
    return existing.isEmpty() || box.exec() == QMessageBox::Yes;
}

} // namespace

Result<QStringList> exportClassKit(QWidget* parent, const classroom::ExerciseSheet& sheet,
                                   const DocumentBase& document, const PicturePainter& paint) {
    const std::optional<QString> course = askForCourse(parent);
    if (!course)
        return Problems();
    const QString folder =
        askFolder(parent, Ui::tr("Choose a folder for the kit: %1").arg(sheet.title.translated()));
    if (folder.isEmpty())
        return Problems();
    Result<Contents> contents = resultWithProgress(
        parent, Ui::tr("Exporting…"),
        [&sheet, scenario = document.current().value,
         isSheetsOwn = holdsSheetsExample(document)](const Cancelled& cancelled) -> Result<Contents> {
            return contentsOf(sheet, scenario, isSheetsOwn, cancelled);
        });
    if (!contents)
        return contents.problems();
    classroom::Kit kit = contents->kit;
    contents->course = *course;
    const Paper handout = handoutOf(sheet, *contents, paint);
    kit.handouts = {{sheet.id + "-handout.pdf", handout.print()},
                    {sheet.id + "-handout.odt", handout.editable()}};
    kit.keys = {answerKeyOf(sheet, *contents, paint)};
    if (!mayReplace(parent, folder, kit))
        return Problems();
    return classroom::writeKit(folder, FilesInUse::exportGuard(), kit, classroom::Replace::AllButStarter);
}

} // namespace playbench
