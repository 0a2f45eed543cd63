#include "core/classroom/gradebook/grades.h"

#include "core/files/format.h"

#include <QRegularExpression>

namespace playbench::classroom {
namespace {

std::optional<Fraction> pointsOf(const Student& student, const GradedItem& item) {
    const std::optional<Fraction> share = shareOf(student, item);
    return share && item.weight != 0 ? std::optional(*share * item.weight) : std::nullopt;
}

QString commentsOf(const Gradebook& book, const Student& student) {
    QStringList comments;
    for (const GradedItem& item : book.items)
        if (const QString comment = student.markings.value(item.function).comment; !comment.isEmpty())
            comments << item.label + ": " + comment;
    return comments.join('\n');
}

QString feedbackOn(const Student& student, const GradedItem& item) {
    const Verdict verdict = verdictOf(student, item);
    const Marking marking = student.markings.value(item.function);
    const std::optional<Fraction> points = pointsOf(student, item);
    QStringList lines{item.label + (item.label == item.function ? "" : ' ' + item.function) + ": " +
                      (points ? Message::tr("%1 of %2").with(points, item.weight) : Message::tr("not marked"))
                          .translated()};
    const auto add = [&lines](const Message& label, QString text) {
        if (!text.isEmpty())
            lines << "  " + Message::tr("%1: %2").with(label, text.replace('\n', "\n    ")).translated();
    };
    // What awaits review is the teacher's business, and a mark given by hand stands in the verdict's place.
    if (verdict.isFault() && verdict.status != Status::Review && marking.share != Fraction(1)) {
        const Cell got = describeGot(verdict);
        add(Message::tr("Verdict"), tokenOf(statusTokens(), verdict.status).label.translated());
        add(Message::tr("Call"), verdict.call);
        add(Message::tr("Expected"), describeExpected(verdict));
        add(Message::tr("Got"), got.as<QString>() ? *got.as<QString>() : displayText(got));
    }
    for (const Cell& remark : remarksOn(verdict, {.verdicts = {verdict}}))
        add(Message::tr("Remark"), displayText(remark));
    add(Message::tr("Comment"), marking.comment);
    return item.weight == 0 && lines.size() == 1 ? QString() : lines.join('\n') + "\n\n";
}

QString feedbackFor(const Gradebook& book, const Student& student) {
    const std::optional<Fraction> grade = gradeOf(book, student);
    QString text = student.report.student + '\n' +
                   (grade ? Message::tr("Grade: %1 of %2").with(grade, book.scale)
                          : Message::tr("The grade is still to come."))
                       .translated() +
                   "\n\n";
    for (const GradedItem& item : book.items)
        text += feedbackOn(student, item);
    for (const Slip& slip : student.report.slips)
        if (!slip.words.startsWith('@'))
            text += slip.words + "\n\n";
    return text.chopped(1);
}

} // namespace

Table marksTable(const Gradebook& book) {
    Table table{
        {{"student", ColumnType::Text, Message::tr("Student")},
         {"grade", ColumnType::Number, Message::tr("Grade"), Message::tr("Empty while a mark is awaited.")}},
        book.students.size()};
    QStringList functions;
    for (const GradedItem& item : book.items) {
        table.columns.push_back({item.function, ColumnType::Mark, Message::verbatim(item.label),
                                 Message::verbatim(item.function)});
        functions << item.function;
    }
    table.row = [book](qint64 index) {
        const Student& student = book.students[index];
        Row row{student.report.student, gradeOf(book, student)};
        for (const GradedItem& item : book.items)
            row.emplace_back(pointsOf(student, item));
        return row;
    };
    table.subject = [functions](qint64 row, const QString& column) {
        return std::pair(static_cast<int>(row), static_cast<int>(functions.indexOf(column)));
    };
    return table;
}

Reports reportsOf(const Gradebook& book) {
    Reports reports;
    for (const Student& student : book.students)
        reports.push_back(student.report);
    return reports;
}

Table moodleTable(const Gradebook& book) {
    const auto column = [](const Message& heading, ColumnType type = ColumnType::Text) {
        return Column{heading.translated(), type, heading};
    };
    std::vector<Row> rows;
    for (const Student& student : book.students) {
        const QString& id = student.report.moodleId;
        rows.push_back({id.isEmpty() ? id : Message::tr("Participant %1", "Moodle").with(id).translated(),
                        student.report.student, gradeOf(book, student), book.scale, Cell(),
                        commentsOf(book, student).toHtmlEscaped()});
    }
    return makeTable({column(Message::tr("Identifier", "Moodle")), column(Message::tr("Full name", "Moodle")),
                      column(Message::tr("Grade", "Moodle"), ColumnType::Number),
                      column(Message::tr("Maximum grade", "Moodle"), ColumnType::Number),
                      column(Message::tr("Last modified (grade)", "Moodle")),
                      column(Message::tr("Feedback comments", "Moodle"))},
                     std::move(rows));
}

Inputs feedbackFiles(const Gradebook& book) {
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1f]|\A\.)");
    QStringList names;
    for (const Student& student : book.students) {
        const QString& id = student.report.moodleId;
        names << student.report.student.left(80).replace(unsafe, "_") +
                     (id.isEmpty()
                          ? "-feedback"
                          : '_' + id.left(20).replace(unsafe, "_") + "_assignsubmission_file_feedback");
    }
    names = distinctNames(names);
    Inputs files;
    for (qsizetype index = 0; index < names.size(); ++index)
        files.push_back({names[index] + ".txt", feedbackFor(book, book.students[index]).toUtf8()});
    return files;
}

} // namespace playbench::classroom
