#include "core/championship/model/edits.h"
#include "tests/ui/user.h"
#include "ui/championship/championship_page.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace playbench::test {

using namespace championship;

class ChampionshipTabTest : public QObject {
    Q_OBJECT

    static void accept(QDialog& dialog) {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
    }

    static QString shown(const User& user, int row, const QString& column) {
        const auto* model = static_cast<const TableModel*>(user.page().results().view().model());
        return model->index(row, model->table().columnIndex(column)).data().toString();
    }

private slots:
    void theExamsStandingsSortAndFilter() {
        User user("championship");
        VERIFY_CONTAINS(user.find("banner").accessibleName(),
                        "Drivers' champion: Kimi Raikkonen, 226 points");
        VERIFY_CONTAINS(user.find("banner").accessibleName(), "Teams' champion: Lotus, 269 points");
        QHeaderView& header = *user.page().results().view().horizontalHeader();
        User::click(*header.viewport(), {header.sectionViewportPosition(2) + 20, 8});
        QCOMPARE(shown(user, 0, "driver"), "Adrian Sutil");
        user.click("filterButton");
        user.type("filter", "RAIKKO");
        QCOMPARE(user.page().results().view().model()->rowCount(), 1);
        QVERIFY(user.exportCsv("drivers").contains(
            "\r\n2,3,Fernando Alonso,Fernando,Alonso,Ferrari,Espana,200,0,6,"));
    }

    void importAndPickASystem() {
        User user("championship");
        QVERIFY(!writeFile(
            user.folder.filePath("club.csv"), {.replacesScenarios = true},
            "Year;Race;Pos;Who;Team\n1999;Spa;1;Ann;Red\n2008;Spa;1;Bob;Red\n2008;Spa;2;Ann;Red\n"));
        user.onFileDialog("club.csv");
        user.onDialog([&](QDialog& dialog) {
            user.choose("ask-driver", "Who");
            user.choose("ask-season", "2008");
            accept(dialog);
        });
        user.click("open");
        QCOMPARE(user.exported("teams", "points"), "18");
        user.choose("system", "2024");
        QCOMPARE(user.exported("teams", "points"), "43");
    }

    void optionalColumnsCanBeAssignedToo() {
        User user("championship");
        user.onDialog([&](QDialog& dialog) {
            user.choose("ask-driver", "Who");
            user.choose("ask-position", "Fin");
            user.choose("ask-race", "Evt");
            user.choose("role-4", "Team");
            user.choose("role-5", "Session");
            accept(dialog);
        });
        user.paste("Evt\tWho\tFin\tSquad\tKind\nSpa\tAnn\t1\tRed\tsprint\nSpa\tAnn\t2\tRed\trace\nSpa\tBob\t1"
                   "\tBlue\trace\n");
        QCOMPARE(user.exported("teams", "team") + user.exported("teams", "points"), "Red|Blue26|25");
    }

    void penaltiesAndReusedNumbers() {
        User user("championship");
        user.paste("No,Driver\n7,Ann Lee\n8,Bob Ray\n");
        user.paste("7");
        User::type(user.find<RecordTable>("raceResults"), 1, 6, "-5");
        QCOMPARE(user.exported("drivers", "points"), "25|-5");
        QApplication::clipboard()->setText("8, 7");
        user.click("replaceOrder");
        QCOMPARE(user.exported("drivers", "points"), "20|18");

        user.paste("No,Driver\n8,Ed Poe\n");
        const int previews = user.previewsSeen;
        user.paste("8, 7");
        QCOMPARE(user.previewsSeen, previews + 1);
        QCOMPARE(user.exported("results", "driver"), "Bob Ray|Ann Lee|Ed Poe|Ann Lee");
    }

    void aRealSeason() {
        NEEDS_REFERENCE_DATA();
        User user("championship");
        user.onFileDialog(referencePath("championship/results/2024.csv"));
        user.onDialog([&](QDialog& dialog) {
            user.click("ask-historic");
            accept(dialog);
        });
        user.click("open");
        QVERIFY(!user.exported("champions", "points").startsWith("437"));
        user.choose("system", "2024");
        QCOMPARE(user.exported("champions", "name"), "Max Verstappen|McLaren");
        QCOMPARE(user.exported("champions", "points"), "437|666");
    }

    void anotherSystemShowsTheMoves() {
        User user("championship");
        user.choose("system", "1950");
        QCOMPARE(shown(user, 0, "driver") + shown(user, 0, "move"), "Fernando Alonso▲ 1");
        user.click("editSystem");
        user.type("racePoints", "1 x");
        VERIFY_CONTAINS(user.text("systemNotice"), "“x” is not a number");
        user.type("racePoints", "1");
        QCOMPARE(shown(user, 0, "points"), "4");
    }

    void theSliderGoesBackInTime() {
        User user("championship");
        user.find("scrubber").setFocus();
        user.press("Left Left");
        QCOMPARE(user.text("verdict"),
                 "After round 17 of 19 the title is open: Raikkonen, Alonso can still win it.");
        VERIFY_CONTAINS(user.find("banner").accessibleName(), "Leading driver");
        QVERIFY(user.exported("drivers", "points").startsWith("215|175|"));
        QVERIFY(!user.window.isWindowModified());
    }

    void aLeagueFromNothing() {
        User user("championship");
        user.press("Ctrl+N");
        auto& drivers = user.find<RecordTable>("drivers");
        int row = 0;
        for (const QString name : {"Ann Lee", "Bob Ray", "Cy Poe"}) {
            user.click("driversAdd");
            User::type(drivers, row, 0, name);
            User::type(drivers, row, 1, QString::number(row + 7));
            User::type(drivers, row, 2, row == 0 ? "Red" : "Blue");
            ++row;
        }
        user.click("addRound");
        user.type("finishers", "8, Lee");
        auto& race = user.find<RecordTable>("raceResults");
        const auto middle = [&race](int index) {
            return race.visualRect(race.model()->index(index, 1)).center();
        };
        User::drag(*race.viewport(), middle(2), *race.viewport(), middle(0));
        QCOMPARE(user.exported("results", "driver"), "Cy Poe|Bob Ray|Ann Lee");
        User::type(race, 1, 0, "ret");
        User::type(race, 1, 1, "Di Sub");
        User::type(race, 0, 6, "-2,5");

        race.goTo(0, 3);
        QTest::keyClick(&race, Qt::Key_Space);
        user.choose("scale", "Half");
        user.pickFrom("roundMenu", {"Add a sprint"});
        user.type("finishers", "7 9");
        QCOMPARE(user.exported("results", "position"), "1|2|1|2|DNF");
        QCOMPARE(user.exported("results", "fastest_lap"), "false|false|true|false|false");
        QCOMPARE(user.exported("teams", "team") + user.exported("teams", "points"), "Blue|Red17|17");

        user.paste("Sub\nPoe\nDNF Ray\n");
        QCOMPARE(user.exported("grid", "r2"), "2|1||DNF");
        while (user.page().baseDocument().history().index() > 1)
            user.click("undo");
        QVERIFY(user.page<ChampionshipPage>().scenario().drivers.isEmpty());
    }

    void aMistypedNameCostsItsTeamNothingOncePutRight() {
        User user("championship");
        user.paste("No\tDriver\tTeam\n7\tAnn Lee\tRed\n");
        user.paste("No\tDriver\tTeam\n22\tBob Stone\tBlue\n");
        VERIFY_CONTAINS(user.text("notice"), "Adds to the drivers: Bob Stone.");
        user.onDialog([&user](QDialog& preview) {
            user.choose("ask-Bob Stnoe", "A new driver");
            User::acceptPreview(preview);
        });
        user.paste("Ann Lee\nBob Stnoe\n");
        QCOMPARE(user.exported("problems", "code").count("similar-names"), 1);

        // One Enter will do, although the list of names is open.
        auto& race = user.find<RecordTable>("raceResults");
        User::click(race, 1, 1);
        QTest::keyClick(&race, Qt::Key_F2);
        QTest::keyClicks(race.findChild<QLineEdit*>(), "Bob Stone");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        User::settle();
        QCOMPARE(user.exported("teams", "points"), "25|18");

        user.click("undo");
        user.page<ChampionshipPage>().document().edit(
            "Merge", [](Scenario& next) { mergeDrivers(next, next.drivers[2].id, next.drivers[1].id); });
        QCOMPARE(user.exported("results", "team"), "Red|Blue");
        QCOMPARE(user.exported("results", "number"), "7|22");
    }

    void teamsFollowEditedRacePoints() {
        User user("championship");
        user.choose("system", "2010");
        user.click("editSystem");
        user.type("racePoints", "10, 6, 4");
        const PointsSystem& system = user.page<ChampionshipPage>().scenario().system;
        QCOMPARE(formatPoints(system.teamPoints), "10 6 4");
    }

    void aTypedSlipIsAskedAbout() {
        User user("championship");
        user.press("Ctrl+N");
        user.paste("No,Driver\n7,Ann Lee\n8,Bob Stone\n");
        user.click("addRound");
        user.onQuestion(QMessageBox::Yes);
        user.type("finishers", "Stnoe, Lee");
        QCOMPARE(user.exported("drivers", "driver"), "Bob Stone|Ann Lee");
    }

    void aPastedTypoIsPointedOut() {
        User user("championship");
        user.onDialog([&user](QDialog& preview) {
            preview.reject();
            VERIFY_CONTAINS(user.text("importNotes"), "Is it “Sebastian Vettel”?");
        });
        user.paste("Alonso\nVetel\nHamilton\n");
    }

    void aProblemLeadsToItsPlace() {
        User user("championship");
        user.click("problems");
        User::click(user.page().results().view(), 0, 3);
        auto& race = user.find<RecordTable>("raceResults");
        QVERIFY(race.isVisible());
        QCOMPARE(race.currentIndex().data().toString(), "Mark Webber");
        User::type(race, race.currentRow(), 1, "jules bianchi");
        QCOMPARE(user.page().results().view().model()->rowCount(), 2);
    }

    void replaceARoundAndMergeTwoSpellings() {
        User user("championship");
        User::click(user.find<QListWidget>("rounds"), 18);
        QApplication::clipboard()->setText("1. Kimi Raikonen\n2. Vettel");
        user.onDialog([&user](QDialog& preview) {
            user.choose("ask-Kimi Raikonen", "A new driver");
            User::acceptPreview(preview);
        });
        user.click("replaceOrder");
        VERIFY_CONTAINS(user.exported("problems", "message"), "“Kimi Raikonen” and “Kimi Raikkonen”");
        User::click(user.page().results().view(), user.page().results().view().model()->rowCount() - 1, 3);
        user.pickFrom("driversMerge", {"Kimi Raikkonen"});
        QVERIFY(user.exported("drivers", "points").startsWith("251|175|175|"));
    }

    void theChartShowsValuesAndExports() {
        User user("championship");
        user.choose("view", "Chart");
        auto& chart = static_cast<LineChart&>(user.find("seasonChart"));
        QString last;
        for (int x = 0; x < chart.width(); ++x)
            last = chart.textAt({x, 40}).isEmpty() ? last : chart.textAt({x, 40});
        QCOMPARE(last, "Round 19 (Brasil)\nRaikkonen: 226");
        user.choose("measure", "Positions");
        QCOMPARE(chart.data().series[1].values.back(), 2);
        user.onFileDialog("chart");
        user.choose("view", "Chart");
        user.pickFrom("export", {"savePicture"});
        QCOMPARE(QImage(user.folder.filePath("chart.png")).size(), QSize(2000, 1240));
    }
};

PLAYBENCH_SUITE(ChampionshipTabTest)

} // namespace playbench::test

#include "championship_tab_test.moc"
