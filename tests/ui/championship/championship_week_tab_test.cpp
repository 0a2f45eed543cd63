#include "tests/ui/user.h"
#include "ui/championship/championship_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QTabWidget>

namespace playbench::test {

using namespace championship;

class ChampionshipWeekTabTest : public QObject {
    Q_OBJECT

    static void rightClick(User& user, int row, const QStringList& path) {
        auto& race = user.find<RecordTable>("raceResults");
        User::click(race, row, 1);
        User::rightClick(*race.viewport(), race.visualRect(race.model()->index(row, 1)).center(), path);
    }

    static void decide(User& user, int row, const QString& entry, const QString& reason) {
        user.onDialog([reason](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("reason"), reason);
            QTest::keyClick(dialog.findChild<QLineEdit*>("reason"), Qt::Key_Return);
        });
        rightClick(user, row, {entry});
    }

private slots:
    void aLeagueHasNoChampionUntilItsCalendarIsWhole() {
        User user("championship");
        user.press("Ctrl+N");
        user.paste("Pos,Driver\n1,Ann Lee\n2,Bo Kim\n");
        VERIFY_CONTAINS(user.text("verdict"), "the lead is with");
        user.click("wholeCalendar");
        VERIFY_CONTAINS(user.text("verdict"), "the title goes to");
        QVERIFY(!user.find("wholeCalendar").isVisible());
        user.click("addRound");
        QVERIFY(user.find("wholeCalendar").isVisible());
    }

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
        rightClick(user, 1, {"+5 s", "Remove"});
        QCOMPARE(user.exported("results", "driver"), "Ann Lee|Bob Ray|Cy Poe");
    }

    void theTitleViewFollowsTheSlider() {
        User user("championship");
        user.find("scrubber").setFocus();
        user.press("Left Left");
        user.choose("view", "Title race");
        User::settle();
        VERIFY_CONTAINS(user.text("titleSentences"), "Raikkonen is champion with P");
        VERIFY_CONTAINS(user.text("titleAssumptions"), "every race afterwards");
        QCOMPARE(user.find<QTableView>("contenders").model()->rowCount(), 2);
        VERIFY_CONTAINS(user.page().text(), "Raikkonen is champion with P");
        user.find("scrubber").setFocus();
        user.press("Right");
        VERIFY_CONTAINS(user.text("titleSentences"), "Kimi Raikkonen is already champion.");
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

    void aPenaltyTakesAPointOrAComma() {
        User user("championship");
        user.press("Ctrl+N");
        user.paste("Pos,Driver,Time\n1,Ann,45:00.000\n2,Bob,+2.4\n3,Cy,+2.6\n");
        user.choose("view", "Edit race");
        for (const QString seconds : {"2.5", "2,5"}) {
            user.onDialog([seconds](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>("amount"), seconds);
                dialog.findChild<QPushButton*>("applyDecision")->click();
            });
            rightClick(user, 0, {"Time penalty"});
            QCOMPARE(user.exported("results", "driver"), "Bob|Ann|Cy");
            user.click("undo");
        }
    }

    void aTimePenaltyWithNoTimesAsks() {
        User user("championship");
        user.press("Ctrl+N");
        user.paste("Pos,Driver\n1,Ann\n2,Bob\n3,Cy\n");
        user.choose("view", "Edit race");
        const auto giveFiveSeconds = [&](const std::function<void(QDialog&)>& answer) {
            user.onDialog([&user, answer](QDialog& dialog) {
                user.onDialog(answer);
                dialog.accept();
            });
            rightClick(user, 0, {"Time penalty"});
        };
        giveFiveSeconds([](QDialog& dialog) { dialog.reject(); });
        QCOMPARE(tableOf(user.page().baseDocument().current(), "penalties").rowCount, 0);
        giveFiveSeconds([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("gap2"), "2");
            dialog.findChild<QPushButton*>("applyDecision")->click();
            const bool isStillAsking = dialog.isVisible();
            QTest::keyClicks(dialog.findChild<QLineEdit*>("gap3"), "9");
            dialog.findChild<QPushButton*>("applyDecision")->click();
            QVERIFY(isStillAsking);
        });
        QCOMPARE(user.exported("results", "driver"), "Bob|Ann|Cy");
        user.click("undo");
        giveFiveSeconds([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("newPlace")->setValue(3);
            dialog.findChild<QPushButton*>("applyDecision")->click();
        });
        QCOMPARE(user.exported("results", "driver"), "Bob|Cy|Ann");
        rightClick(user, 2, {"+5 s", "Overturn"});
        QCOMPARE(user.exported("results", "driver"), "Ann|Bob|Cy");
        QCOMPARE(user.exported("penalties", "status"), "overturned");
    }

    void typedPointsAreTheLeaguesOwn() {
        User user("championship");
        user.press("Ctrl+N");
        user.paste("Pos,Driver\n1,Ann\n2,Bob\n");
        user.click("editSystem");
        user.type("racePoints", "7 3");
        user.find("racePoints").window()->close();
        user.choose("system", "1991");
        VERIFY_CONTAINS(user.text("verdict"), "on 1991's points");
        VERIFY_CONTAINS(user.page().text(), "on 1991's points");
        const auto saved = fromText(writeScenario(user.page().baseDocument().current())).as<Scenario>();
        QCOMPARE(formatPoints(saved.ownSystem.racePoints), "7 3");
    }

    void aDriverLeavesOrIsErased() {
        User user("championship");
        user.paste("Pos,Driver\n1,Kimi Raikkonen\n");
        const QString before = user.exported("drivers", "points");
        user.choose("view", "Edit drivers");
        User::click(user.find<RecordTable>("drivers"), 0, 0);
        user.onDialog([](QDialog& dialog) {
            auto& box = static_cast<QMessageBox&>(dialog);
            const QString text = box.text();
            box.defaultButton()->click();
            VERIFY_CONTAINS(text, "Kimi Raikkonen: from 251 to ");
        });
        user.click("driversRemove");
        QVERIFY(user.page<ChampionshipPage>().scenario().drivers[0].hasLeft);
        QCOMPARE(user.exported("drivers", "points"), before);
        user.onQuestion(QMessageBox::Discard);
        user.click("driversRemove");
        QCOMPARE(user.page<ChampionshipPage>().scenario().drivers.size(), 21);
    }

    void classesSessionsAndReservesShowOnceUsed() {
        User user("championship");
        user.press("Ctrl+N");
        user.choose("view", "Edit race");
        QVERIFY(!user.find("class").isVisible() && !user.find("session").isVisible());
        user.paste("Pos,Driver,Team,Class\n1,Ann,Red,Pro\n2,Cy,Blue,Am\n3,Bob,Blue,Pro\n4,Di,,Am\n");
        user.choose("class", "Am");
        QCOMPARE(user.exported("drivers", "driver") + user.exported("drivers", "points"), "Cy|Di25|18");
        VERIFY_CONTAINS(user.page().text(), "Am\nDrivers' standings");
        user.choose("view", "Edit race");
        rightClick(user, 3, {"Reserve", "Red"});
        user.pickFrom("roundMenu", {"Add a race"});
        user.type("finishers", "Ann, Di, Cy");
        QCOMPARE(user.exported("teams", "team") + user.exported("teams", "points"), "Red|Blue43|43");
        QCOMPARE(user.exported("drivers", "points"), "43|0");
        user.pickFrom("roundMenu", {"Clear"});
        QCOMPARE(roundsRun(user.page<ChampionshipPage>().scenario()), 0);
    }

    void whatIfProjectsBesideTheRealStandings() {
        User user("championship");
        user.press("Ctrl+N");
        user.paste("Pos,Driver\n1,Ann\n2,Bob\n3,Cy\n");
        QApplication::clipboard()->setText("2. Spa\n3. Monza");
        user.click("pasteCalendar");
        user.setMode(Mode::Play);
        auto& race = user.find<RecordTable>("raceResults");
        const auto middle = [&race](int row) {
            return race.visualRect(race.model()->index(row, 1)).center();
        };
        User::drag(*race.viewport(), middle(0), *race.viewport(), middle(2));
        const Table table = user.page().results().table();
        QCOMPARE(columnOf(table, "driver") + columnOf(table, "points"), "Bob|Ann|Cy43|40|33");
        QCOMPARE(columnOf(table, "real"), "P2, 18|P1, 25|P3, 15");
        VERIFY_CONTAINS(user.page().text(), "What if");
        user.setMode(Mode::Build);
        QCOMPARE(user.exported("drivers", "points"), "25|18|15");

        user.onQuestion(QMessageBox::Discard);
        user.click("nextSeason");
        const Scenario& next = user.page<ChampionshipPage>().scenario();
        QVERIFY(next.drivers.size() == 3 && next.rounds.size() == 3 && roundsRun(next) == 0);
        QVERIFY(user.window.isWindowModified());
    }

    void poleAndTheFastestLapNeedNoScrolling() {
        User user("championship");
        user.window.resize(1024, 640);
        user.choose("view", "Edit race");
        auto& race = user.find<RecordTable>("raceResults");
        for (const int column : {3, 7})
            QVERIFY(race.columnViewportPosition(column) + race.columnWidth(column) <=
                    race.viewport()->width());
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
