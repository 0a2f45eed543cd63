#include "tests/ui/maze_user.h"

#include <QStatusBar>

namespace playbench::test {

using namespace maze;

class MazePlanTabTest : public QObject {
    Q_OBJECT

    static void placeBomb(MazeUser& user, Position cell, int tick) {
        user.click("bomb");
        user.type("delay", QString::number(tick));
        user.tap(cell);
    }

private slots:
    void aCertainDeathIsSaidAndShown() {
        MazeUser user;
        user.useBoard("100s");
        placeBomb(user, {0, 1}, 1);
        QCOMPARE(user.text("verdict"), "Cannot be won: whatever he does, a blast gets him by tick 1.");
        user.page<MazePage>().playback().seek(1);
        QCOMPARE(user.board.scene().pose, Scene::Pose::Burnt);
        QCOMPARE(user.exported("summary", "winnable"), "false");
    }

    void thePlanWaitsWhereTheRouteKills() {
        MazeUser user;
        user.useBoard("10000s");
        placeBomb(user, {0, 3}, 3);
        VERIFY_CONTAINS(user.text("verdict"), "Can be won in 7 ticks, and no fewer");
        VERIFY_CONTAINS(user.text("key"), "he waits");
        user.choose("view", "Shortest route");
        VERIFY_CONTAINS(user.text("detail"), "Following it kills him at tick 3.");
        QVERIFY((user.board.scene().overlay->death == std::pair(Position{0, 3}, 3)));
    }

    void playActsOutThePlan() {
        MazeUser user;
        user.useBoard("00h0/01ms");
        Playback& playback = user.page<MazePage>().playback();
        QCOMPARE(playback.length(), 7);
        user.click("stepForward");
        QCOMPARE(user.board.scene().bombs.size(), 1);
        user.click("stepForward");
        QCOMPARE(user.board.scene().grid.at({1, 2}), Tile::Brick);
        user.click("stepForward");
        QCOMPARE(user.board.scene().hero, QPointF(0, 0));
        QCOMPARE(user.board.scene().flames.at(0).cells().size(), 4U);
        QCOMPARE(user.board.scene().grid.at({1, 2}), Tile::Empty);
        QCOMPARE(user.page().results().currentRow(), 4);
        User::click(user.page().results().view(), 7);
        QCOMPARE(playback.time(), 6);
        playback.play();
        playback.advance(60);
        QCOMPARE(user.board.scene().hero, QPointF(3, 1));
        QCOMPARE(user.board.scene().pose, Scene::Pose::Cheer);
        user.click("rewind");
        QCOMPARE(user.page().results().currentRow(), -1);
    }

    void aPlaytestWarnsTakesBackAndHints() {
        MazeUser user;
        user.useBoard("00h0/01ms");
        user.setMode(Mode::Play);
        user.press("Space Left Space");
        VERIFY_CONTAINS(user.text("verdict"), "one bomb at a time");
        QCOMPARE(user.board.scene().threats.at(0).tick, 3);
        user.press("Return Return");
        QCOMPARE(user.text("verdict"), "A blast gets you at tick 3.");
        user.press("Backspace Ctrl+Z");
        QCOMPARE(user.text("verdict"), "Tick 1.");
        user.press("Right Return H");
        VERIFY_CONTAINS(user.text("verdict"), "A blast gets you");
        user.press("Backspace H");
        VERIFY_CONTAINS(user.text("verdict"), "Cannot be won");
        user.click("playAgain");
        user.press("Return");
        const QMap<QString, QString> keys{{"Go up", "Up"},     {"Go down", "Down"},
                                          {"Go left", "Left"}, {"Go right", "Right"},
                                          {"Wait", "Return"},  {"Drop a bomb", "Space"}};
        for (int move = 0; move < 8; ++move) {
            user.click("hint");
            user.press(keys[user.text("verdict").section(": ", 1).section('.', 0, 0)]);
        }
        QCOMPARE(user.text("verdict"), "You reach the exit at tick 8, 1 tick behind the plan.");
        QCOMPARE(user.matrix(), "00h0/01ms");
    }

    void threeSearchesShareTheSlider() {
        MazeUser user;
        user.useBoard("000/10s/000");
        user.choose("view", "Searches compared");
        const auto counts = [&user] {
            return user.text("depthCount") + '|' + user.text("breadthCount") + '|' + user.text("astarCount");
        };
        QCOMPARE(counts(), "5 cells, route of 4|6 cells, route of 2|3 cells, route of 2");
        User::click(user.page().results().view(), 0);
        QCOMPARE(counts(), "1 cell|1 cell|1 cell");
        const std::vector<quint8> shades = user.find<BoardView>("breadthBoard").scene().overlay->shades;
        constexpr quint8 frontier = Overlay::frontierShade;
        QVERIFY((shades == std::vector<quint8>{frontier, 0, 0, Overlay::visitedShade + 4, frontier + 1, 0,
                                               frontier + 2, 0, 0}));
        user.click("zoomIn");
        QCOMPARE(user.find<BoardView>("astarBoard").camera().cell, user.board.camera().cell);
        user.choose("algorithm", "A*");
        QCOMPARE(user.exported("search", "column"), "0|1|2");
        user.click("fit");
        user.tap({1, 1});
        VERIFY_CONTAINS(user.text("astarCount"), "route of 4");
    }

    void nothingOutlivesAnUndoOrARewind() {
        MazeUser user;
        user.openExample("maze-blast");
        user.click("applyBombs");
        VERIFY_CONTAINS(user.window.statusBar()->currentMessage(), "spent");
        user.press("Ctrl+Z");
        QCOMPARE(user.window.statusBar()->currentMessage(), "");
        user.click("bomb");
        user.tap({0, 0});
        VERIFY_CONTAINS(user.text("notice"), "cannot go there");
        user.showTable("blasts");
        user.board.setFocus();
        const QImage plain = user.board.grab().toImage();
        User::click(user.page().results().view(), 0);
        user.board.setFocus();
        QVERIFY(user.board.grab().toImage() != plain);
        user.click("rewind");
        user.board.setFocus();
        QCOMPARE(user.text("notice"), "");
        QVERIFY(user.board.grab().toImage() == plain);
    }
};

PLAYBENCH_SUITE(MazePlanTabTest)

} // namespace playbench::test

#include "maze_plan_tab_test.moc"
