#include "tests/ui/user.h"
#include "ui/lawn/lawn_page.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>

namespace playbench::test {

class FilesTest : public QObject {
    Q_OBJECT

    static int budget(const User& user) { return user.find<QSpinBox>("budget").value(); }

private slots:
    void saveOpenAndRecent_data() {
        QTest::addColumn<QString>("table");
        QTest::newRow("lawn") << "lanes";
        QTest::newRow("maze") << "route";
        QTest::newRow("championship") << "drivers";
        QTest::newRow("battle") << "damage";
    }

    void saveOpenAndRecent() {
        QFETCH(QString, table);
        User user(QTest::currentDataTag());
        const QByteArray before = user.exportCsv(table);
        user.onFileDialog("mine");
        user.press("Ctrl+S");
        VERIFY_CONTAINS(user.window.windowTitle(), "mine.playbench");
        user.press("Ctrl+N");
        QVERIFY(user.exportCsv(table) != before);
        user.openFromLibrary(user.folder.filePath("mine.playbench"));
        QCOMPARE(user.exportCsv(table), before);

        user.press("Ctrl+N Ctrl+2");
        user.onFileDialog("mine.playbench");
        user.press("Ctrl+O");
        QCOMPARE(user.page().objectName(), QTest::currentDataTag());
        QCOMPARE(user.exportCsv(table), before);
    }

    void undoIsNamedAndUnlimited() {
        User user("lawn");
        user.find("budget").setFocus();
        for (int step = 0; step < 150; ++step)
            QTest::keyClick(&user.find("budget"), Qt::Key_Up);
        QCOMPARE(user.window.findChild<QAction*>("undo")->text(), "Undo: Set the budget");
        QVERIFY(user.window.isWindowModified());
        user.find("garden").setFocus();
        user.press(QString("Ctrl+Z ").repeated(150).trimmed());
        QCOMPARE(budget(user), 1000);
        QVERIFY(!user.window.isWindowModified());
        user.click("redo");
        QCOMPARE(budget(user), 1025);
    }

    void unsavedWorkIsAskedAbout() {
        User user("lawn");
        user.onFileDialog("kept.playbench");
        user.click("save");
        user.type("budget", "77");
        user.onQuestion(QMessageBox::Cancel);
        user.press("Ctrl+N");
        user.onQuestion(QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        QCOMPARE(budget(user), 77);

        user.onQuestion(QMessageBox::Save);
        user.openExample("lawn-exercise");
        QCOMPARE(budget(user), 1000);
        QVERIFY(bytesOf(user.folder.filePath("kept.playbench")).contains("\"budget\": 77,"));
    }

    void whatFollowsADiscardedImportIsNotUnsaved() {
        User user("championship");
        user.paste("race,position,driver\nSpa,1,Ann\n");
        QVERIFY(user.window.isWindowModified());
        user.openFromLibrary("new-" + user.page().objectName());
        QVERIFY(!user.window.isWindowModified());
    }

    void workIsAskedAboutOnceAndLookingAroundNever() {
        User user("championship");
        user.openExample("championship-exercise");
        user.choose("system", "1950");
        user.openExample("championship-league");
        user.click("undo");
        QCOMPARE(user.page().baseDocument().origin().id, "championship-exercise");

        user.type("leagueName", "Mine");
        user.onQuestion(QMessageBox::Discard);
        user.openExample("championship-league");
        user.choose("system", "1950");
        QVERIFY(user.window.close());
    }

    void anExpertsOddsAreExportedThoughTheWindowLeavesThemOut() {
        User user("battle");
        const AnyScenario duel =
            example("battle-starters", {{"rivalPlays", "expert"}, {"battles", "2"}, {"thinking", "20"}});
        user.page().baseDocument().replace(duel, {});

        user.onDialog([](QDialog& dialog) {
            const QList<QListWidgetItem*> slow =
                dialog.findChild<QListWidget*>()->findItems("may take hours", Qt::MatchContains);
            QCOMPARE(slow.size(), 2);
            for (QListWidgetItem* item : slow)
                item->setCheckState(Qt::Checked);
            dialog.accept();
        });
        user.onFileDialog("duel.csv");
        user.press("Ctrl+Shift+E");
        for (const char* table : {"odds", "move_odds"})
            QCOMPARE(bytesOf(user.folder.filePath(QString("duel-%1.csv").arg(table))),
                     toCsv(tableOf(duel, table)));
    }

    void saveWorksFromAToolWindow() {
        User user("championship");
        user.onFileDialog("season.playbench");
        user.click("editRulings");
        QWidget* tool = user.page().findChild<QDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(tool));
        QTest::keySequence(tool, QKeySequence::Save);
        QVERIFY(QFile::exists(user.folder.filePath("season.playbench")));
    }

    void badInputChangesNothing() {
        User user("lawn");
        user.type("budget", "77");
        QVERIFY(!writeFile(user.folder.filePath("bad.playbench"), {.replacesScenarios = true},
                           scenarioText("lawn", R"("lanes": [{"plants": ["<b>nutt"]}])")));
        user.onFileDialog("bad.playbench");
        user.click("open");
        VERIFY_CONTAINS(user.text("notice"),
                        "bad.playbench, line 2, lanes[0].plants[0]: There is no plant “<b>nutt”");
        QCOMPARE(budget(user), 77);
    }

    void aFailedSaveSaysWhy() {
        User user("lawn");
        QVERIFY(QDir(user.folder.path()).mkdir("gone"));
        user.onFileDialog("gone/a.playbench");
        user.click("save");
        user.type("budget", "77");
        QVERIFY(QDir(user.folder.filePath("gone")).removeRecursively());
        user.click("save");
        VERIFY_CONTAINS(user.text("notice"), "its folder does not exist");
        QVERIFY(user.window.isWindowModified());
    }

    void copyFromATable() {
        User user("championship");
        user.showTable("teams");
        User::rightClick(*user.page().results().view().viewport(), {5, 5}, {"Copy the whole"});
        QVERIFY(QApplication::clipboard()->text().contains(
            QRegularExpression("^Pos.\t.*Team\tPoints\t.*Wins\n1\t.*Lotus\t269\t.*4\n")));
        User::click(user.page().results().view(), 1, 1);
        user.press("Shift+Right Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "Red Bull\t261\n");
    }

    void exportAllTables() {
        User user("maze");
        user.onExport("level.csv", {}, 1);
        user.press("Ctrl+Shift+E");
        for (const TableSource& source : tablesOf(example("maze-exercise")))
            QCOMPARE(bytesOf(user.folder.filePath("level-" + source.name + ".csv")),
                     toCsv(source.make({}), CsvDialect::excel(QLocale::system())));
        user.onDialog(User::acceptPreview);
        user.onFileDialog("level.csv");
        user.onQuestion(QMessageBox::Cancel);
        user.press("Ctrl+Shift+E");
        QVERIFY(bytesOf(user.folder.filePath("level-route.csv")).startsWith("\xEF\xBB\xBF"));
    }

    void droppedFilesOpenInTheirTabs() {
        User user("battle");
        QVERIFY(!writeFile(user.folder.filePath("level.txt"), {.replacesScenarios = true}, "10s\n"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.folder.filePath("level.txt"))});
        // Newer Qt takes a QPointF here, and deprecates the QPoint that older Qt needs.
        using Point =
            std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                       Qt::MouseButtons, Qt::KeyboardModifiers>,
                               QPointF, QPoint>;
        QDragEnterEvent enter(Point(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window, &enter);
        QCoreApplication::sendEvent(&user.window, &drop);
        User::settle();
        QCOMPARE(user.exported("route", "column"), "0|1|2");
    }
};

PLAYBENCH_SUITE(FilesTest)

} // namespace playbench::test

#include "files_test.moc"
