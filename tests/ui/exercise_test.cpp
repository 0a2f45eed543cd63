#include "core/files/zip.h"
#include "tests/support/programs.h"
#include "tests/ui/user.h"
#include "ui/lawn/lawn_page.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

namespace playbench::test {

class ExerciseTest : public QObject {
    Q_OBJECT

    static QListWidget& openExercise(const User& user) {
        user.setMode(Mode::Exercise);
        return user.find<QListWidget>("exercise");
    }
    static void chooseItem(const User& user, const QString& start) {
        QListWidget& list = openExercise(user);
        User::click(list, list.row(list.findItems(start, Qt::MatchStartsWith).value(0)));
    }
    static QByteArray mazeProgram() { return bytesOf(programPath("maze/right/plain.py")); }
    static void check(User& user, const QString& button, const QString& path) {
        openExercise(user);
        user.onFileDialog(path);
        if (classroom::sandboxObstacle())
            user.onQuestion(QMessageBox::Yes);
        user.click(button);
    }

private slots:
    void theArrowKeysShowEveryItemsAnswer_data() {
        QTest::addColumn<QStringList>("answers");
        QTest::newRow("lawn") << QStringList{"\"Proveedora\"",
                                             "True",
                                             "5",
                                             "10",
                                             "[4,0,2,3]",
                                             "False",
                                             "((5,0,0,1,1),(30,145))",
                                             "([(5,1,0,1,1),",
                                             "True",
                                             "Planta = tangleKelp ;",
                                             "Costo = 130.",
                                             "true.",
                                             "false.",
                                             "false.",
                                             "Valor = 280.",
                                             "Plantas = [] ;",
                                             "true.",
                                             "true.",
                                             "true.",
                                             "Planta = maceta(wallNut(10)).",
                                             "Algo = [maceta(cactus)]."};
        QTest::newRow("maze") << QStringList{"[1, 4]", "[['h', ", "[(4, 1), (3, 1)"};
        QTest::newRow("championship")
            << QStringList{"1 Sebastian Vettel Red Bull Alemania 157", "Kimi Raikkonen"};
        QTest::newRow("battle") << QStringList{"{'nombre': 'Charmander'", "47..56", "main: No turn"};
    }

    void theArrowKeysShowEveryItemsAnswer() {
        QFETCH(QStringList, answers);
        const User user(QTest::currentDataTag());
        openExercise(user).setFocus();
        for (const QString& answer : std::as_const(answers)) {
            QCOMPARE(user.text("answer").left(answer.size()), answer);
            user.press("Down");
        }
    }

    void anAnswerIsOfTheUsersGardenAndFollowsIt() {
        User user("lawn");
        auto& page = user.page<lawn::LawnPage>();
        page.document().edit("Mine",
                             [](lawn::Scenario& next) { next.catalogue.plants["puffShroom"].damage = 3; });
        chooseItem(user, "C3  potenciaTotal");
        QCOMPARE(user.text("answer"), "30");
        QVERIFY(user.text("verdict").startsWith("C3. ") && !user.find("budget").isVisible());
        User::click(user.find<QListView>("steps"), 1);
        QVERIFY(page.garden().lit() == (std::vector<lawn::Spot>{{3, 1}}));
        page.garden().setFocus();
        user.press("Delete");
        QCOMPARE(user.text("answer"), "15");
        user.onQuestion(QMessageBox::Discard);
        user.click("sheetExample");
        QCOMPARE(user.text("answer"), "10");
        user.setMode(Mode::Build);
        QVERIFY(user.find("verdict").isVisible());
    }

    void aRoundEndsOnItsResult() {
        const User user("lawn");
        chooseItem(user, "C7");
        QCOMPARE(user.page<lawn::LawnPage>().playback().time(), 1.0);
    }

    void askCompletesAndRemembers() {
        const User user("lawn");
        const QListWidget& list = openExercise(user);
        user.type("ask", "costo(P, 155).");
        QCOMPARE(user.text("answer"), "P = lilyPad(cactus) ;\nP = maceta(cactus).");
        QVERIFY(list.currentItem()->text().startsWith("T2"));
        auto& box = user.find<QLineEdit>("ask");
        box.clear();
        QTest::keyClicks(&box, "rondaDeAtaque (3,9,0,7,2) garg");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QTest::keyClick(&box, Qt::Key_Return);
        User::settle();
        QCOMPARE(user.text("answer"), "((3,0,0,7,2),(30,140))");
        QVERIFY(user.find("picture").isVisible());
        QTest::keyClick(&box, Qt::Key_Up);
        QCOMPARE(box.text(), "costo(P, 155).");
    }

    void presentKeepsTheAnswerBack() {
        const User user("maze");
        user.press("F5");
        QWidget& screen = user.find("presentation");
        QVERIFY(screen.isFullScreen());
        const auto after = [&](Qt::Key key) {
            QTest::keyClick(&screen, key);
            User::settle();
            return user.text("presentedAnswer");
        };
        QCOMPARE(user.text("presentedAnswer"), "");
        QVERIFY(after(Qt::Key_Space) != "[1, 4]");
        QCOMPARE(after(Qt::Key_Return), "[1, 4]");
        QCOMPARE(after(Qt::Key_PageDown), "");
        VERIFY_CONTAINS(user.text("presentedQuestion"), "after a bomb");
        QCOMPARE(after(Qt::Key_PageUp), "");
        QCOMPARE(user.text("presentedCall"), "posicion(matriz)");
    }

    void aFailureGoesOnTheStageAndSavingChecksAgain() {
        NEEDS_INTERPRETER(classroom::Language::Python);
        User user("maze");
        const QString path =
            written(user.folder.filePath("mine.py"), mazeProgram().replace("== 'm':", "in ('m', 'h'):"));
        check(user, "checkProgram", path);
        QCOMPARE(user.text("checkSummary"), "mine.py: 2 of 3 pass");
        QCOMPARE(user.text("failedCall"), "poner_bomba([[1, 'h']], 0, 0)");
        QCOMPARE(user.text("expected") + user.text("got"), "[[1, 'h']][[1, 0]]");
        const auto* picture = static_cast<PictureView*>(&user.find("picture"));
        QVERIFY(picture->isVisible());
        QCOMPARE(picture->picture()->spotlight.places, (QList<QList<int>>{{0, 0}}));

        QCOMPARE(user.find<QPlainTextEdit>("got").extraSelections().value(0).cursor.selectedText(), "0");
        QVERIFY(user.find<QListWidget>("rightSteps").count() > 0);

        // Neither reading an item nor saving a helper loses the place.
        chooseItem(user, "1");
        const QString helper = written(user.folder.filePath("walls.py"), "WALLS = ('m', 'h')\n");
        written(path, "from walls import WALLS\n" +
                          mazeProgram().replace("== 'm':", "in WALLS:").replace("camino", "ruta"));
        QTRY_COMPARE_WITH_TIMEOUT(user.text("checkSummary"), "mine.py: 1 of 3 pass", 60'000);
        written(helper, "WALLS = ('m',)\n");
        QTRY_COMPARE_WITH_TIMEOUT(user.text("checkSummary"), "mine.py: 2 of 3 pass", 60'000);
        user.page().results().showTable("verdicts");
        VERIFY_CONTAINS(user.text("failedCall"), "poner_bomba passes");
        User::click(user.find<QTableView>("verdicts"), 2, 2);
        VERIFY_CONTAINS(user.text("failedCall"), "has no camino");
        user.type("functionName", "ruta");
        QCOMPARE(user.text("checkSummary"), "mine.py: 3 of 3 pass");
    }

    void exerciseSaysWhenItLeavesVolleyOut() {
        const User user("lawn");
        user.page<lawn::LawnPage>().document().edit("Volley",
                                                    [](lawn::Scenario& next) { next.volley = true; });
        chooseItem(user, "C8");
        VERIFY_CONTAINS(user.text("verdict"), "no Reach or Volley");
    }

    void theKitHasPapersWithPictures_data() { theArrowKeysShowEveryItemsAnswer_data(); }

    void theKitHasPapersWithPictures() {
        User user(QTest::currentDataTag());
        openExercise(user);
        user.onDialog([](QDialog& dialog) { dialog.accept(); });
        user.onFileDialog(user.folder.path());
        user.click("exportKit");
        const QDir students(user.folder.filePath("students"));
        const QDir teacher(user.folder.filePath("teacher"));
        QCOMPARE(students.entryList(QDir::Files).size(), 3);
        QCOMPARE(teacher.entryList({"check_*", "*-key.pdf"}).size(), 2);
        for (const QDir& folder : {students, teacher})
            QVERIFY(bytesOf(folder.entryInfoList({"*.pdf"}).value(0).filePath()).contains("/Subtype /Image"));
        const auto editable = Archive::open(*readFile(students.entryInfoList({"*.odt"}).value(0).filePath()));
        VERIFY_CONTAINS(*editable->read("content.xml"), "Define the function");
    }
};

PLAYBENCH_SUITE(ExerciseTest)

} // namespace playbench::test

#include "exercise_test.moc"
