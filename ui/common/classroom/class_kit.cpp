#include "ui/common/classroom/class_kit.h"

#include "core/classroom/kit.h"
#include "ui/common/classroom/lesson.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/file_dialogs.h"

#include <QBuffer>
#include <QDir>
#include <QMessageBox>
#include <QPdfWriter>
#include <QTextDocument>
#include <QUrl>

namespace playbench {
namespace {

struct Contents {
    std::vector<Reply> replies; ///< One for each of the sheet's functions.
    Inputs sources;             ///< The starter, then the tests.
    QString data;
};

Contents contentsOf(const classroom::ExerciseSheet& sheet, const std::any& scenario, bool isSheetsOwn) {
    Contents contents{
        {},
        {classroom::starterFileOf(sheet, scenario), classroom::testFileOf(sheet, scenario).file},
        sheet.starterData(scenario)};
    for (const classroom::Item& item : classroom::itemsOf({&sheet})) {
        const QString call =
            usualCall(item, scenario, classroom::suggestedCalls(item, scenario), isSheetsOwn);
        contents.replies.push_back({call, classroom::ask({&sheet}, scenario, call), scenario});
    }
    return contents;
}

QString paragraph(const QString& text, const QString& style = {}) {
    return "<p style='" + style + "'>" + text.toHtmlEscaped() + "</p>";
}

QString code(const QString& text, const QString& style = {}) {
    return "<pre style='white-space: pre-wrap; margin: 3px 0; font-family: " + codeFont({}).family() + ";" +
           style + "'>" + text.trimmed().toHtmlEscaped() + "</pre>";
}

class Paper {
public:
    Paper(const classroom::ExerciseSheet& sheet, const PicturePainter& paint, const QString& subtitle)
        : sheet_(sheet), paint_(paint), html_("<h1>" + sheet.title.translated().toHtmlEscaped() + "</h1>" +
                                              paragraph(subtitle, "color: #555")) {}

    void add(const QString& html) { html_ += html; }

    /// The question and its call, with `body` below them and the picture beside.
    void addItem(const classroom::Function& function, const Reply& reply, const QString& body,
                 bool showsResult) {
        QString picture;
        if (reply.answer) {
            const QString name = "picture:" + function.name;
            const classroom::Answer& answer = *reply.answer;
            document_.addResource(
                QTextDocument::ImageResource, QUrl(name),
                drawPicture(paint_,
                            pictureOf(answer, showsResult ? answer.result : answer.question, reply.scenario),
                            {520, 320}, 2)
                    .toImage());
            picture = "<img width='260' height='160' src='" + name + "'>";
        }
        html_ += "<table width='100%' cellpadding='4' style='margin-top: 10px'><tr><td><h3>" +
                 (function.item + ". " + function.question.translated()).toHtmlEscaped() + "</h3>" + body +
                 "</td><td width='268'>" + picture + "</td></tr></table>";
    }

    Input print(const QString& name) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QFont type = document_.defaultFont();
        type.setPointSizeF(9.5);
        document_.setDefaultFont(type);
        document_.setHtml(html_);
        {
            QPdfWriter writer(&buffer);
            writer.setTitle(sheet_.title.translated());
            writer.setCreator("Playbench");
            writer.setPageSize(QPageSize::A4);
            writer.setPageMargins({});
            document_.print(&writer);
        }
        return {sheet_.id + '-' + name + ".pdf", buffer.data()};
    }

private:
    const classroom::ExerciseSheet& sheet_;
    const PicturePainter& paint_;
    QString html_;
    QTextDocument document_;
};

Input handoutOf(const classroom::ExerciseSheet& sheet, const Contents& contents,
                const PicturePainter& paint) {
    Paper paper(sheet, paint,
                Ui::tr("Write your answers in %1, which starts with the data below.")
                    .arg(contents.sources.front().name));
    constexpr qsizetype mostData = 5'000;
    paper.add(code(contents.data.size() > mostData ? contents.data.left(mostData) + "…" : contents.data,
                   "font-size: 8pt"));
    for (size_t index = 0; index < sheet.functions.size(); ++index) {
        const classroom::Function& function = sheet.functions[index];
        const Reply& reply = contents.replies[index];
        paper.addItem(
            function, reply,
            (function.cases ? code(classroom::signatureOf({&sheet, &function}), "font-weight: bold")
                            : QString()) +
                paragraph(function.rule.translated()) +
                (function.cases && reply.answer
                     ? paragraph(Ui::tr("What does this give?"), "margin-bottom: 0") + code(reply.call)
                     : QString()),
            false);
    }
    return paper.print("handout");
}

Input answerKeyOf(const classroom::ExerciseSheet& sheet, const Contents& contents,
                  const PicturePainter& paint) {
    constexpr qint64 mostLines = 30;
    constexpr qint64 mostSteps = 8;
    Paper paper(sheet, paint, Ui::tr("Answer key"));
    for (size_t index = 0; index < sheet.functions.size(); ++index) {
        const Reply& reply = contents.replies[index];
        QString body = code(reply.call);
        if (reply.answer) {
            body += code(classroom::firstLines(*reply.answer, mostLines).left(3'000), "font-weight: bold");
            const classroom::Lazy<classroom::Step>& steps = reply.answer->steps;
            for (qint64 step = 0; step < std::min(mostSteps, steps.size); ++step) {
                const bool skips = step == mostSteps - 1 && steps.size > mostSteps;
                body +=
                    paragraph((skips ? "… " : "") + steps.at(skips ? steps.size - 1 : step).text.translated(),
                              "margin: 1px 0; font-size: 8pt; color: #444");
            }
        } else {
            body += paragraph(reply.answer.problems().front().message.translated());
        }
        paper.addItem(sheet.functions[index], reply, body, true);
    }
    return paper.print("key");
}

/// The starter is never replaced.
bool mayReplace(QWidget* parent, const QString& folder, const Inputs& files) {
    QStringList existing;
    for (size_t index = 1; index < files.size(); ++index)
        if (QDir(folder).exists(files[index].name))
            existing << files[index].name;
    QMessageBox box(QMessageBox::Warning, Ui::tr("Export class kit"),
                    Ui::tr("Replace these files?\n\n%1").arg(existing.join('\n')),
                    QMessageBox::Yes | QMessageBox::Cancel, parent);
    return existing.isEmpty() || box.exec() == QMessageBox::Yes;
}

} // namespace

Result<QStringList> exportClassKit(QWidget* parent, const classroom::ExerciseSheet& sheet,
                                   const DocumentBase& document, const PicturePainter& paint) {
    const QString folder =
        askFolder(parent, Ui::tr("Choose a folder for the kit: %1").arg(sheet.title.translated()));
    if (folder.isEmpty())
        return Problems();
    const Result<Contents> contents = resultWithProgress(
        parent, Ui::tr("Exporting…"),
        [&sheet, scenario = document.current().value, isSheetsOwn = holdsSheetsExample(document)](
            const Cancelled&) -> Result<Contents> { return contentsOf(sheet, scenario, isSheetsOwn); });
    if (!contents)
        return contents.problems();
    Inputs files = contents->sources;
    paintForPaper([&] {
        files.push_back(handoutOf(sheet, *contents, paint));
        files.push_back(answerKeyOf(sheet, *contents, paint));
    });
    return mayReplace(parent, folder, files) ? classroom::writeKit(folder, files) : Problems();
}

} // namespace playbench
