#include "tests/ui/user.h"
#include "ui/lawn/lawn_page.h"
#include "ui/lawn/stage/lawn_animation.h"

#include <QStatusBar>

namespace playbench::test {

using namespace lawn;

class LawnTabTest : public QObject {
    Q_OBJECT

    struct Gardener : User {
        Gardener() : User("lawn") {}
        LawnView& garden = page<LawnPage>().garden();
        QWidget& ground = *garden.viewport();

        [[nodiscard]] QPoint at(Spot spot) const { return garden.rectOf(spot).center(); }
        void dragCard(const QString& name, Spot to, const std::function<void()>& beforeRelease = {}) {
            drag(find("card-" + name), {20, 20}, ground, at(to), beforeRelease);
        }
    };

private slots:
    void buildADefenceAndExportIt() {
        Gardener user;
        QCOMPARE(user.text("verdict"), "Lanes that do not hold: 4 of 4, starting with lane 1.");
        user.press("Ctrl+N");
        user.dragCard("peaShooter(3)", {0, 1});
        user.dragCard("flagZombie", {0, 0, true});
        user.dragCard("balloonZombie", {0, 0, true});
        QCOMPARE(user.undoText(), "Add Balloonist");
        VERIFY_CONTAINS(user.text("verdict"), "The garden is defended");
        QCOMPARE(user.exportCsv("rounds"),
                 "lane,round,plant,zombie,plant_toughness,zombie_defence\r\n1,1,peaShooter(3),balloonZombie,"
                 "4,1\r\n"
                 "1,2,peaShooter(3),balloonZombie,3,0\r\n1,3,peaShooter(3),flagZombie,2,0\r\n");
    }

    void dragToSwapReorderAndRemove() {
        Gardener user;
        User::drag(user.ground, user.at({2, 3}), user.ground, user.at({2, 0}));
        User::drag(user.ground, user.at({2, 1}), user.find("sidePanel"), {5, 5});
        User::drag(user.ground, user.at({2, 0, true}), user.ground, user.at({2, 2, true}));
        QCOMPARE(user.exported("lanes", "plants").section('|', 2, 2),
                 "peaShooter(1); ; puffShroom; puffShroom");
        QCOMPARE(user.exported("lanes", "horde").section('|', 2, 2),
                 "balloonZombie; balloonZombie; newspaperZombie");
        QCOMPARE(user.page().baseDocument().history().count(), 3);
    }

    void clicksAndKeysDoTheSame() {
        Gardener user;
        user.click("card-cactus");
        User::click(user.ground, user.at({0, 5}));
        User::click(user.ground, user.at({0, 5}));
        User::click(user.ground, user.at({0, 4}));
        user.find("card-nut").setFocus();
        user.press("Space Right Right Return Left Left Left Del");
        user.press("Left Return Down Return");
        QCOMPARE(user.exported("lanes", "plants").section('|', 0, 1),
                 "sunflower; sunflower; peaShooter(1); ; cactus; ; nut|sunflower; peaShooter(1); sunflower; "
                 "sunflower");
    }

    void terrainAndCarriers() {
        Gardener user;
        user.press("Ctrl+N");
        User::rightClick(user.ground, user.at({0, 0}), {"Make it water"});
        User::rightClick(user.ground, user.at({1, 0}), {"Make it roof"});
        user.dragCard("cactus", {0, 0});
        user.dragCard("seaShroom", {1, 0}, [&] {
            QCOMPARE(user.window.statusBar()->currentMessage(), "Sea-shroom grows only in water.");
        });
        User::rightClick(user.ground, user.at({1, 0}), {"Put it in a flower pot"});
        QCOMPARE(user.exported("lanes", "plants"), "lilyPad(cactus)|flowerPot(seaShroom)|||");
        QCOMPARE(user.exported("problems", "where"), "Lane 2, tile 1");
    }

    void lanesAndPresets() {
        Gardener user;
        user.pickFrom("addLane", {"Roof"});
        user.setMode(Mode::Exercise);
        User::rightClick(user.ground, user.at({4, 0}), {"Plants from the exercise", "Plant T5"});
        User::rightClick(user.ground, user.at({4, 0}), {"Hordes from the exercise", "Send legion"});
        user.setMode(Mode::Build);
        User::rightClick(user.ground, user.at({4, 0}), {"Move the lane up"});
        User::rightClick(user.ground, user.at({0, 0}), {"Remove the lane"});
        user.type("columns", "5");
        QCOMPARE(user.exported("lanes", "cost"), "300|115|280|310");
        QCOMPARE(user.exported("lanes", "zombies_left"), "2|2|6|3");
        QCOMPARE(user.page<LawnPage>().scenario().columns, 5);
        user.click("volley");
        QCOMPARE(user.exported("lanes", "outcome"), "defended|defended|eaten|defended");
    }

    void playbackAndTheRoundsTableFollowEachOther() {
        Gardener user;
        Playback& playback = user.page<LawnPage>().playback();
        user.showTable("rounds");
        const QImage still = user.ground.grab().toImage();
        user.click("play");
        QVERIFY(playback.isPlaying());
        user.click("rewind");
        user.click("stepForward");
        user.click("stepForward");
        QCOMPARE(user.page().results().view().currentIndex().row(), 1);
        QVERIFY(user.ground.grab().toImage() != still);

        User::click(user.page().results().view(), 16 + 17 + 2);
        QCOMPARE(user.text("playbackTime"), "Round 3 of 102");
        QCOMPARE(user.garden.currentLane(), 2);
        user.click("play");
        playback.advance(1'000);
        QVERIFY(!playback.isPlaying());
        QCOMPARE(playback.time(), 103);
    }

    void zombiesWalkBiteAndTheLoserFalls() {
        const Scenario scenario = example("lawn-exercise").as<Scenario>();
        const Lane& lane = scenario.lanes[2];
        const LawnLayout layout = LawnLayout::fit(scenario, {1000, 400}, 16);
        const auto frame = [&](double time) { return frameAt(lane, simulate(scenario, lane), layout, time); };
        QVERIFY(frame(0.3).isWalking && frame(0.3).hordeOrigin < frame(0).hordeOrigin);
        QCOMPARE(frame(1).toughness, 3);
        QCOMPARE(frame(1).defence, 13);
        QCOMPARE(frame(2.9).toughness, 0);
        QCOMPARE(frame(3).outermostTile, 2);
        QCOMPARE(frame(7).ending, 1);
    }
};

PLAYBENCH_SUITE(LawnTabTest)

} // namespace playbench::test

#include "lawn_tab_test.moc"
