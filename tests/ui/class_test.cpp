#include "core/classroom/check/sandbox.h"
#include "tests/support/programs.h"
#include "tests/support/suites.h"
#include "tests/ui/user.h"
#include "ui/classroom/gradebook/class_page.h"
#include "ui/shell/file_actions.h"

#include <QDir>
#include <QPlainTextEdit>

namespace playbench::test {

class ClassTest : public QObject {
    Q_OBJECT

    static void allowRunning(User& user) {
        if (classroom::sandboxObstacle())
            user.onQuestion(QMessageBox::Yes);
    }

private slots:
    void aClassIsMarkedSavedAndCheckedAgain() {
        NEEDS_INTERPRETER(classroom::Language::Python);
        User user("maze");
        const QByteArray right = bytesOf(programPath("maze/right/plain.py"));
        QDir(user.folder.path()).mkpath("in/=Bo_8_assignsubmission_file_");
        written(user.folder.filePath("in/Ana_7_assignsubmission_file_a.py"), right);
        const QString late = written(user.folder.filePath("in/=Bo_8_assignsubmission_file_/b.py"),
                                     QByteArray(right).replace("if resto:", "if True:"));
        user.setMode(Mode::Exercise);
        user.onFileDialog(user.folder.filePath("in"));
        allowRunning(user);
        user.pickFrom("markClass", {"From a folder"});
        QCOMPARE(user.text("verdict"), "2 students, each with a grade.");
        const auto grades = [&user] { return user.exported("marks", "grade"); };
        QCOMPARE(grades(), "60|100");

        User::click(user.page().results().view(), 0, 4);
        VERIFY_CONTAINS(user.text("failedCall"), "camino(");
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("source").toPlainText(), "if True:");
        user.type("mark", "5");
        user.type("comment", "Nearly");
        // A comment that is half typed goes to its own student, and the next click to the next.
        QTest::keyClicks(&user.find("comment"), "!");
        User::click(user.page().results().view(), 1, 4);
        VERIFY_CONTAINS(user.text("whoseWork"), "Ana");
        user.type("scale", "10");
        QCOMPARE(grades(), "8|10");
        user.click("undo");
        QCOMPARE(grades(), "80|100");

        written(late, QByteArray(right).replace("if resto:", "if True:").replace("== 'm':", "== 'h':"));
        allowRunning(user);
        user.click("checkAgain");
        QCOMPARE(grades(), "40|100");

        user.onFileDialog(user.folder.filePath("moodle.csv"));
        user.pickFrom("export", {"Grades for Moodle"});
        VERIFY_CONTAINS(bytesOf(user.folder.filePath("moodle.csv")), "Participant 8,'=Bo,40,100,,3: Nearly");

        const classroom::Gradebook marked = user.page<ClassPage>().scenario();
        user.onFileDialog(user.folder.filePath("class.playbench"));
        user.press("Ctrl+S");
        user.press("Ctrl+N");
        QVERIFY(user.page<ClassPage>().scenario().students.isEmpty());
        user.window.files().open({user.folder.filePath("class.playbench")});
        QVERIFY(user.page<ClassPage>().scenario() == marked);
    }
};

PLAYBENCH_SUITE(ClassTest)

} // namespace playbench::test

#include "class_test.moc"
