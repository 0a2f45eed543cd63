#include "tests/ui/user.h"
#include "ui/lawn/lawn_page.h"
#include "ui/lawn/stage/lawn_animation.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace playbench::test {

using namespace lawn;

class LawnPuzzleTabTest : public QObject {
    Q_OBJECT

    struct Player : User {
        Player() : User("lawn") {}
        LawnPage& lawn = page<LawnPage>();

        void tap(Spot spot) const { click(*lawn.garden().viewport(), lawn.garden().rectOf(spot).center()); }
        void plant(const QString& name, int tile) const {
            click("card-" + name);
            tap({0, tile});
        }
        void play() const {
            click("startAttack");
            lawn.playback().advance(1'000);
            settle();
        }
    };

private slots:
    void theCardLeavesTheStreetInSight() {
        Player user;
        user.window.resize(1024, 640);
        for (const char* puzzle : {"puzzle-1", "puzzle-6", "puzzle-16"}) {
            user.openFromLibrary(puzzle);
            user.play();
            QVERIFY(user.find("resultCard").isVisible());
            QVERIFY(user.find("resultCard").geometry().right() <
                    user.lawn.garden().rectOf({0, 0, true}).left());
        }
    }

    void aQueryLeavesThePlayersPlantsAlone() {
        Player user;
        user.openFromLibrary("puzzle-1");
        user.plant("peaShooter(1)", 0);
        user.setMode(Mode::Exercise);
        user.showTable("queries");
        user.pickFrom("newQuery", {"Blank"});
        QVERIFY(user.find("addCondition").isEnabled());
        user.setMode(Mode::Play);
        QCOMPARE(user.lawn.scenario().lanes[0].line().size(), 1U);
    }

    void theOutcomeWaitsForPlayAndTheStarsAreKept() {
        Player user;
        user.openFromLibrary("puzzle-1");
        VERIFY_CONTAINS(user.text("puzzleGoal"), "ground that suits it");
        QVERIFY(!user.find("budget").isVisible());
        user.click("card-flagZombie");
        user.tap({0, 1, true});
        user.tap({0, 0, true});
        user.press("Del");
        QCOMPARE(user.lawn.scenario().lanes[0].horde.size(), 1);

        user.plant("peaShooter(2)", 0);
        user.plant("peaShooter(1)", 1);
        QCOMPARE(gardenCost(user.lawn.scenario()), 200);
        user.showTable("lanes");
        VERIFY_CONTAINS(user.text("verdict"), "start the attack");
        QCOMPARE(user.page().results().table().rowCount, 0);
        QCOMPARE(user.text("playbackTime"), "Round 0");
        user.play();
        QCOMPARE(user.text("verdict"), "★☆☆  Won with 200 sun. It can be done with 100.");
        QCOMPARE(user.page().results().table().rowCount, 1);
        user.click("hint");
        QCOMPARE(user.text("verdict"), "In lane 1, put Peashooter nearest the street.");

        user.plant("peaShooter(1)", 0);
        QCOMPARE(user.page().results().table().rowCount, 0);
        user.play();
        user.click("nextPuzzle");
        QCOMPARE(user.text("scenarioName"), "Puzzle 2: Small and many");
        user.openFromLibrary("puzzle-1");
        user.play();
        VERIFY_CONTAINS(user.text("verdict"), "Not won.");
        VERIFY_CONTAINS(user.text("puzzleStars"), "★★★");
        QCOMPARE(user.lawn.document().state().effort(), Effort::None);
        user.press("Ctrl+N");
        QCOMPARE(user.page().mode(), Mode::Build);
    }

    void playListsOnlyWhatIsOnSale() {
        Player user;
        user.openFromLibrary("puzzle-1");
        QCOMPARE(user.page().results().currentName(), "plants");
        QCOMPARE(user.page().results().view().model()->rowCount(), 3);
    }

    void anIdleShooterBringsAnOfferOfVolley() {
        Player user;
        user.lawn.document().edit("", [](Scenario& next) {
            next.lanes[0] =
                makeLane(Terrain::Land, next.columns, {{"peaShooter(1)"}, {"nut"}}, {"newspaperZombie"});
        });
        User::settle();
        user.lawn.playback().play();
        user.lawn.playback().advance(0.1);
        User::settle();
        user.click("useVolley");
        QVERIFY(user.lawn.scenario().volley);
    }

    void aGardenIsSavedAsAPuzzle() {
        Player user;
        user.openExample("lawn-victory");
        const Scenario before = user.lawn.scenario();
        QString refusal;
        user.onDialog([&](QDialog& dialog) {
            User::settle();
            dialog.findChild<QSpinBox*>("newPuzzleBudget")->setValue(1);
            refusal = dialog.findChild<QLabel*>("newPuzzleVerdict")->text();
            dialog.findChild<QSpinBox*>("newPuzzleBudget")->setValue(5'000);
            dialog.findChild<QLineEdit*>("newPuzzleTitle")->setText("<b>Class 3");
            dialog.accept();
        });
        user.onFileDialog("class.playbench");
        user.pickFrom("export", {"Save as a puzzle"});
        VERIFY_CONTAINS(refusal, "a budget of 1 cannot win");
        QVERIFY(user.lawn.scenario() == before);
        user.onFileDialog("class.playbench");
        user.click("open");
        QCOMPARE(user.text("scenarioName"), "<b>Class 3");
        QCOMPARE(user.page().mode(), Mode::Play);
        QVERIFY(user.lawn.scenario().lanes[0].line().empty());
        QCOMPARE(user.lawn.scenario().lanes[0].horde, before.lanes[0].horde);
    }

    void theGardenIsCopiedAndExported() {
        Player user;
        user.openExample("lawn-round");
        user.pickFrom("export", {"Copy as Haskell"});
        QCOMPARE(QApplication::clipboard()->text(),
                 "puffShroom = (5,1,0,1,1)\ngargantuar = (30,150)\n\nlinea1 = [puffShroom]\nhorda1 = "
                 "[gargantuar]\n");
        user.onFileDialog("garden.png");
        user.pickFrom("export", {"savePicture"});
        QCOMPARE(QImage(user.folder.filePath("garden.png")).height(), 120);
    }

    void theExerciseIsPacedToUnderTwentySeconds() {
        Player user;
        double seconds = 0;
        for (qint64 step = 0; step < user.lawn.playback().length(); ++step)
            seconds += attackPace(user.lawn.garden().attacks(), step);
        QCOMPARE(user.lawn.playback().length(), 103);
        QVERIFY(seconds < 20);

        user.showTable("rounds");
        user.lawn.playback().seek(103);
        QCOMPARE(user.page().results().table().integer(user.page().results().currentRow(), "round"), 102);
    }

    void listsAreCountedAndEditsCanBeRestored() {
        Player user;
        user.openFromLibrary("puzzle-2");
        user.setMode(Mode::Build);
        user.showTable("defence");
        QCOMPARE(displayText(user.page().results().table().cell(0, "plants")), "4 × Puff-shroom");
        QCOMPARE(user.exported("defence", "plants"), "puffShroom; puffShroom; puffShroom; puffShroom");

        user.lawn.document().edit({}, [](Scenario& next) { next.catalogue.plants["nut"].cost = 7; });
        user.click("editCatalogue");
        user.click("restoreCatalogue");
        QVERIFY(user.lawn.scenario().catalogue == builtInCatalogue());
    }
};

PLAYBENCH_SUITE(LawnPuzzleTabTest)

} // namespace playbench::test

#include "lawn_puzzle_tab_test.moc"
