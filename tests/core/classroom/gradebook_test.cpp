#include "core/classroom/gradebook/grades.h"
#include "core/scenario/class_kind.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"
#include "tests/support/workbooks.h"

#include <QDir>
#include <QTemporaryDir>

namespace playbench::test {

class GradebookTest : public QObject {
    Q_OBJECT

    using Status = classroom::Status;
    using Files = QMap<QString, QByteArray>;

    /// Each student with their likeliest program, as "Ana=tp/a.hs".
    static QString studentsIn(const Files& files, const QString& sheet = "combat") {
        const QTemporaryDir folder;
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            QDir(folder.path()).mkpath("class/" + name.section('/', 0, -2));
            if (!name.endsWith('/'))
                written(folder.filePath("class/" + name), bytes);
        }
        const auto found = classroom::findSubmissions({folder.filePath("class")},
                                                      classroom::assignmentOf({findExerciseSheet(sheet)}));
        QStringList students;
        for (const classroom::Submission& each : *found)
            students << each.student + '=' + (each.programs.empty() ? QString() : each.programs.front().name);
        return students.join('|');
    }

    static classroom::Report report(const QString& student, const QList<Status>& statuses) {
        classroom::Report made{student, "7"};
        made.moodleId += student.left(1);
        const QStringList functions{"posicion", "poner_bomba", "camino", "puntos", "campeones"};
        for (qsizetype index = 0; index < statuses.size(); ++index)
            made.verdicts << classroom::Verdict{.function = functions[index], .status = statuses[index]};
        return made;
    }

    static classroom::Gradebook exam(const classroom::Gradebook& before, const classroom::Reports& reports) {
        return classroom::withReports(before, {findExerciseSheet("maze"), findExerciseSheet("championship")},
                                      reports);
    }

private slots:
    void aRowIsAStudent() {
        const QByteArray work = "potencia p = 0\n";
        QCOMPARE(studentsIn({{"Ana Paz_4_assignsubmission_file_/tp.zip",
                              zipOf({{"tp/Setup.hs", "main = x"}, {"tp/src/Lib.hs", work}})},
                             {"Ana Paz_9_assignsubmission_file_uno.txt", work},
                             {"Bo Ñu_5_assignsubmission_file/", {}},
                             {"Cy_6_assignsubmission_file_/.stack-work/x.hs", work}}),
                 "Ana Paz (4)=tp/tp/src/Lib.hs|Ana Paz (9)=uno.txt|Bo Ñu=|Cy=");
        QCOMPARE(studentsIn({{"tp3-ana/src/A.hs", work},
                             {"tp3-ana/stack.yaml", {}},
                             {"tp3-bo/README.md", {}},
                             {"cy.lhs", "> " + work},
                             {"di.pdf", {}},
                             {"README.md", {}}}),
                 "cy=cy.lhs|di=|tp3-ana=src/A.hs|tp3-bo=");
        QCOMPARE(studentsIn({{"Setup.hs", {}}, {"src/A.hs", work}, {"test/Spec.hs", "import A"}}),
                 "class=src/A.hs");
        QCOMPARE(studentsIn({{"juego.py", "import util\ndef danho_ataque(): open('d/t.json')"},
                             {"util.py", {}},
                             {"main.py", {}},
                             {"d/t.json", {}}},
                            "battle"),
                 "class=juego.py");
    }

    void aZipCannotLeadOutOfItsFolder() {
        QCOMPARE(
            studentsIn({{"ana.zip", zipOf({{"../../x.hs", "potencia p = 0"}, {"/y.hs", "potencia p = 1"}})},
                        {"bo.hs", {}}}),
            "ana=y.hs|bo=bo.hs");
    }

    void lengthIsFoundThroughHelpersButNotInComments() {
        const auto use = [](const QString& source) {
            return classroom::pathToUse(classroom::definitionsIn(source, classroom::Language::Haskell),
                                        "lineaMixta", {"length"})
                .join(' ');
        };
        QCOMPARE(use("lineaMixta l = larga l\nlarga l = n > 1\n  where n = length l\n"), "larga length");
        QCOMPARE(use("lineaMixta l = f \"length\" -- length\nf = f\nother = length\n"), "");
    }

    void theExamHasItsOwnWeightsAndReviewIsNotZero() {
        using enum classroom::Status;
        classroom::Gradebook book = exam({.scale = 55}, {report("Ana", {Pass, Fail, Pass, Missing, Pass}),
                                                         report("Bo", {Pass, Review, Pass, Pass, Pass})});
        QCOMPARE(toCsv(classroom::marksTable(book)),
                 "student,grade,posicion,poner_bomba,camino,puntos,campeones\r\nAna,30,5,0,10,0,15\r\nBo,,5,,"
                 "10,15,15\r\n");
        classroom::setMark(book, 1, 1, Fraction(5, 2));
        book.students[1].markings["poner_bomba"].comment = "a < b";

        // Ana's work is gone, and Bo's is now wrong.
        book = exam(book, {report("Bo", {Fail, Fail, Pass, Pass, Pass})});
        QCOMPARE(columnOf(classroom::marksTable(book), "grade"), "42.5|30");
        VERIFY_CONTAINS(toCsv(classroom::moodleTable(book)), "Participant 7B,Bo,42.5,55,,2: a &lt; b");
        const Input feedback = classroom::feedbackFiles(book).front();
        QCOMPARE(feedback.name, "Bo_7B_assignsubmission_file_feedback.txt");
        VERIFY_CONTAINS(feedback.bytes, "2 poner_bomba: 2.5 of 10");
        QVERIFY(fromText(writeScenario({&classKind(), book})).as<classroom::Gradebook>() == book);
    }

    void anOpenItemCountsFromItsFirstMark() {
        classroom::Gradebook book = exam({}, {report("Ana", {Status::Pass, Status::Unchecked}),
                                              report("Bo", {Status::Pass, Status::Unchecked})});
        QCOMPARE(columnOf(classroom::marksTable(book), "grade"), "100|100");
        classroom::setMark(book, 0, 1, Fraction(0));
        QCOMPARE(columnOf(classroom::marksTable(book), "grade"), "83.33|");
    }
};

PLAYBENCH_SUITE(GradebookTest)

} // namespace playbench::test

#include "gradebook_test.moc"
