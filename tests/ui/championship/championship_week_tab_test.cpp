#include "tests/ui/user.h"
#include "ui/championship/championship_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSvgRenderer>
#include <QTabWidget>

namespace playbench::test {

using namespace championship;

class ChampionshipWeekTabTest : public QObject {
    Q_OBJECT

    static void rightClick(User& user, int row, const QString& entry) {
        auto& race = user.find<RecordTable>("raceResults");
        User::click(race, row, 1);
        User::rightClick(*race.viewport(), race.visualRect(race.model()->index(row, 1)).center(), {entry});
    }

    static void decide(User& user, int row, const QString& entry, const QString& reason) {
        user.onDialog([reason](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("reason"), reason);
            QTest::keyClick(dialog.findChild<QLineEdit*>("reason"), Qt::Key_Return);
        });
        rightClick(user, row, entry);
    }

private slots:
    void fromAResultToAPost() {
        User user("championship");
        user.press("Ctrl+N");
        user.type("leagueName", "Tom & <Jerry>");
        user.paste("Pos,Driver,Team,Time\n1,Ann Lee,Red,45:39.054\n2,Bob Ray,Blue,+3.2\n3,Cy Poe,Blue,+9\n");
        user.choose("view", "Edit race");
        decide(user, 0, "Time penalty", "Track limits");
        QCOMPARE(user.text("notice"), "Ann Lee goes from 1 to 2.");
        decide(user, 2, "Points penalty", "Language");
        QCOMPARE(user.exported("drivers", "points"), "25|18|10");
        VERIFY_CONTAINS(user.page().results().table().note.translated(),
                        "Cy Poe: 5-point penalty (Language)");
        user.pickFrom("export", {"poster"});
        user.click("copyPicture");
        QVERIFY(QApplication::clipboard()->image().width() > 1'000);
        user.choose("topic", "Race");
        user.click("copyText");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "* Ann Lee: +5 s (Track limits)");
        for (const QString ending : {"svg", "pdf", "png"}) {
            user.onFileDialog("post." + ending);
            user.click("savePicture");
        }
        QVERIFY(QSvgRenderer(user.folder.filePath("post.svg")).isValid());
        QVERIFY(bytesOf(user.folder.filePath("post.svg")).contains("Ann Lee"));
        QVERIFY(bytesOf(user.folder.filePath("post.pdf")).startsWith("%PDF"));
        user.onFileDialog("post.png");
        user.pickFrom("logo", {"Choose"});
        QVERIFY(!fromText(writeScenario(user.page().baseDocument().current())).as<Scenario>().logo.isEmpty());
        user.find("topic").window()->close();
        rightClick(user, 1, "Remove +5 s");
        QCOMPARE(user.exported("results", "driver"), "Ann Lee|Bob Ray|Cy Poe");
    }

    void theTitleViewFollowsTheSlider() {
        User user("championship");
        user.find("scrubber").setFocus();
        user.press("Left Left");
        user.choose("view", "What decides");
        User::settle();
        VERIFY_CONTAINS(user.text("titleSentences"), "Raikkonen is champion with P");
        VERIFY_CONTAINS(user.text("titleAssumptions"), "every race afterwards");
        const QAbstractItemModel& grid = *user.find<QTableView>("titleGrid").model();
        QCOMPARE(grid.index(0, 2).data().toString() + grid.index(grid.rowCount() - 1, 1).data().toString(),
                 "RAI·");

        user.find("titleRows").setFocus();
        user.press("Down");
        QVERIFY(!user.text("titleSentences").contains("Raikkonen is champion"));
        VERIFY_CONTAINS(user.text("titleSentences"), user.find<QComboBox>("titleRows").currentText());
    }

    void twoSelectedDriversGoHeadToHead() {
        User user("championship");
        TableView& view = user.page().results().view();
        User::click(view, 0, 2);
        QVERIFY(!user.find("headToHead").isVisible());
        User::click(*view.viewport(), view.visualRect(view.model()->index(1, 2)).center(), Qt::LeftButton,
                    Qt::ControlModifier);
        const QAbstractItemModel& model = *user.find<QTableView>("headToHead").model();
        QCOMPARE(model.index(0, 1).data().toString() + ' ' + model.index(0, 2).data().toString(), "226 200");
    }

    void smallChores() {
        User user("championship");
        user.click("problems");
        const Table problems = user.page().results().table();
        const QStringList codes = columnOf(problems, "code").split('|');
        User::click(user.page().results().view(), static_cast<int>(codes.indexOf("missing-driver")), 3);
        user.click("knownAbsence");
        QCOMPARE(user.page().results().table().rowCount, problems.rowCount - 1);
        user.click("addRound");
        QCOMPARE(QApplication::focusWidget(), &user.find("raceName"));
        user.click("editSystem");
        user.type("dropWorst", "2");
        QCOMPARE(user.page<ChampionshipPage>().scenario().system.dropFrom, 5);
    }

    void onePickerMovesBetweenRealSeasons() {
        User user("championship");
        VERIFY_CONTAINS(user.text("scenarioName"), "invented");
        QVERIFY(!writeFile(user.folder.filePath("all.csv"), {.replacesScenarios = true},
                           "year,round,position,driver\n1999,1,1,Ann\n2010,1,1,Bob\n"));
        user.openFromLibrary("real-season");
        user.onFileDialog("all.csv");
        user.click("importRelease");
        QCOMPARE(user.exported("drivers", "points"), "25");
        user.choose("realSeason", "1999");
        User::settle();
        QCOMPARE(user.exported("drivers", "driver") + user.exported("drivers", "points"), "Ann10");
        QCOMPARE(user.text("scenarioName"), "Formula 1 1999");
    }
};

PLAYBENCH_SUITE(ChampionshipWeekTabTest)

} // namespace playbench::test

#include "championship_week_tab_test.moc"
