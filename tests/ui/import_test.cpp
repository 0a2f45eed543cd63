#include "tests/support/scenarios.h"
#include "tests/support/suites.h"
#include "tests/support/workbooks.h"
#include "tests/ui/user.h"
#include "ui/shell/recovery.h"

#include <QComboBox>
#include <QDialog>
#include <QDirIterator>

namespace playbench::test {

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void anUnknownFileChangesNothing() {
        User user("championship");
        const QByteArray before = user.exportCsv("drivers");
        user.paste("{\n\"name\": \"shop\"\n}");
        VERIFY_CONTAINS(user.text("notice"), "seems to be JSON");
        VERIFY_CONTAINS(user.text("notice"), "This tab takes");
        QCOMPARE(user.exportCsv("drivers"), before);
        QVERIFY(!user.window.isWindowModified());
    }

    void whatIsCertainAndOnlyAddsIsOneStepWithNoPreview() {
        User user("championship");
        user.openFromLibrary("new-" + user.page().objectName());
        user.paste("No,Driver\n7,Ann Lee\n8,Bob Ray\n");
        user.paste("🥇 @Bob Ray\n🥈 Lee +5.2s");
        QCOMPARE(user.exported("drivers", "surname"), "Ray|Lee");
        QCOMPARE(user.previewsSeen, 0);
        user.press("Ctrl+Z");
        QCOMPARE(user.exported("drivers", "points"), "0|0");
    }

    void aNicknameIsAskedAboutOnce() {
        User user("championship");
        user.paste("No,Driver\n7,Ann Lee\n8,Bob Ray\n");
        user.previewsSeen = 0;
        user.onDialog([&user](QDialog& preview) {
            VERIFY_CONTAINS(user.text("whatChanges"), "Adds to the drivers: Bobby");
            user.choose("ask-Bobby", "Bob Ray");
            QVERIFY(!user.text("whatChanges").contains("Bobby"));
            User::acceptPreview(preview);
        });
        user.paste("1. Bobby\n2. Ann Lee");
        user.paste("1. Ann Lee\n2. Bobby");
        QCOMPARE(user.exported("drivers", "points"), "43|43");
        QCOMPARE(user.previewsSeen, 0);
    }

    void aWorkbooksSheetAndColumnsCanBeChosen() {
        User user("lawn");
        QVERIFY(!writeFile(user.folder.filePath("cup.xlsx"), {.replacesScenarios = true},
                           xlsxOf({{"Old", xlsxRows("Driver,A,B,C,D\nAnn,1,1,1,1\nBob,2,2,2,2")},
                                   {"New", xlsxRows("Driver,Mar,Test\nEva,1,2\nTom,2,1")}})));
        user.onFileDialog("cup.xlsx");
        user.onDialog([&user](QDialog& preview) {
            user.choose("ask-sheet", "New");
            user.choose("role-3", "Ignore");
            User::acceptPreview(preview);
        });
        user.click("open");
        QCOMPARE(user.exported("drivers", "driver") + user.exported("drivers", "points"), "Eva|Tom25|18");
    }

    void theSameRacePastedTwiceCountsOnceUnlessTheUserSays() {
        User user("championship");
        user.paste("No,Driver\n7,Ann Lee\n8,Bob Ray\n");
        user.paste("1. Bob Ray\n2. Ann Lee");
        user.paste("1. Bob Ray\n2. Ann Lee");
        QCOMPARE(user.exported("drivers", "points"), "25|18");
        user.onDialog([&user](QDialog& preview) {
            user.choose("ask-repeat", "Another race: add it");
            User::acceptPreview(preview);
        });
        user.paste("1. Bob Ray\n2. Ann Lee");
        QCOMPARE(user.exported("drivers", "points"), "50|36");
    }

    void theLikeliestTilesCostOneEnterAndAreShownAsAPicture() {
        User user("maze");
        QVERIFY(!writeFile(user.folder.filePath("level.csv"), {}, QByteArray("7,7,7,7\n3,3,5,3\n7,7,7,7")));
        user.onFileDialog("level.csv");
        user.onDialog([&user](QDialog& preview) {
            QVERIFY(user.find("importPicture").isVisible());
            QCOMPARE(user.find<QComboBox>("tile-5").currentText(), "Brick");
            QTest::keyClick(&preview, Qt::Key_Return);
        });
        user.click("open");
        VERIFY_CONTAINS(QString(writeScenario(user.page().baseDocument().current())), "\"00m0\"");
    }

    void theEncodingCanBeChosen() {
        User user("championship");
        QVERIFY(!writeFile(user.folder.filePath("cup.csv"), {.replacesScenarios = true},
                           QByteArray("race,position,driver\nMar,1,\xA3uk")));
        user.onFileDialog("cup.csv");
        user.onDialog([&user](QDialog& preview) {
            QCOMPARE(user.find<QComboBox>("ask-encoding").currentText(), "Windows-1252");
            user.choose("ask-encoding", "Windows-1250");
            User::acceptPreview(preview);
        });
        user.click("open");
        QCOMPARE(user.exported("drivers", "driver"), "Łuk");
    }

    void aLevelsTilesAreMappedAndItGoesBackToTiled() {
        User user("maze");
        user.onDialog([&user](QDialog& preview) {
            user.choose("tile-2", "Bomberman");
            user.choose("tile-3", "Exit");
            User::acceptPreview(preview);
        });
        user.paste("0,0,0,0\n2,-1,1,3\n0,0,0,0\n");
        const QByteArray board = "h,h,h,h\r\n1,0,m,s\r\nh,h,h,h\r\n";
        QCOMPARE(user.exportCsv("board"), board);
        user.onFileDialog("out.tmx");
        user.pickFrom("export", {"export-tmx"});
        QCOMPARE(toCsv(tableOf(must(loadPaths({user.folder.filePath("out.tmx")})), "board")), board);
        QVERIFY(!QImage(user.folder.filePath("playbench-tiles.png")).isNull());
    }

    void aNewScenarioNeverTakesOverTheOldFile() {
        User user("lawn");
        user.onFileDialog("mine.playbench");
        user.click("save");
        const QByteArray saved = bytesOf(user.folder.filePath("mine.playbench"));
        user.onDialog([&user](QDialog& preview) {
            user.click("startNew");
            User::acceptPreview(preview);
        });
        user.paste("norte = [girasol]\nsur = [nut]\nWritten in class.\ngirasol = sunflower");
        QCOMPARE(user.exported("lanes", "plants"), "sunflower|nut");
        user.onFileDialog("other.playbench");
        user.click("save");
        QCOMPARE(bytesOf(user.folder.filePath("mine.playbench")), saved);
    }
};

PLAYBENCH_SUITE(ImportTest)

} // namespace playbench::test

#include "import_test.moc"
