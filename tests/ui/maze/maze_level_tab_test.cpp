#include "core/maze/model/generators.h"
#include "tests/ui/maze_user.h"
#include "ui/maze/stage/cell_look.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>

namespace playbench::test {

using namespace maze;

class MazeLevelTabTest : public QObject {
    Q_OBJECT

private slots:
    void resizeAndGenerate() {
        MazeUser user;
        user.useBoard("1s");
        user.click("openResizer");
        QCOMPARE(user.find("resizeRows").findChild<QLineEdit*>()->selectedText(), "1");
        user.click("anchor8");
        QTest::keyClick(&user.find("resizeRows"), Qt::Key_Up);
        user.type("resizeColumns", "3"); // Enter applies it.
        QCOMPARE(user.matrix(), "000/01s");
        user.click("openGenerator");
        user.type("generateRows", "5");
        user.type("generateColumns", "7");
        user.type("density", "100");
        user.click("generate");
        QCOMPARE(user.matrix(), "hhhhhhh/h10mmmh/h0hmhmh/hmmmmsh/hhhhhhh");
        VERIFY_CONTAINS(user.text("verdict"), "Can be won");
    }

    void playtestLeavesTheLevelAsItWas() {
        MazeUser user;
        user.openExample("maze-bomb");
        user.setMode(Mode::Play);
        user.press("Up Right Space Return Return Return");
        VERIFY_CONTAINS(user.text("verdict"), "A blast gets you at tick 5");
        user.press("Return");
        VERIFY_CONTAINS(user.text("verdict"), "A blast gets you at tick 5");
        user.click("retry");
        user.press("Up Right Space Left Up Return Down Right Right Down");
        VERIFY_CONTAINS(user.text("verdict"), "You reach the exit at tick 9");
        user.tap({1, 1});
        user.press("Esc");
        QCOMPARE(user.board.scene().grid.at({3, 3}), Tile::Brick);
        QVERIFY(!user.window.isWindowModified());
    }

    void aPuzzleOpensInPlayAndEndsInACard() {
        MazeUser user;
        user.openFromLibrary("level-3");
        QCOMPARE(user.page().mode(), Mode::Play);
        VERIFY_CONTAINS(user.text("puzzleGoal"), "Count the steps");
        QVERIFY(!user.board.scene().overlay && !user.find("resultCard").isVisible());
        user.click("library");
        user.press("Esc");
        user.press("Return Down Down Right Right Up Up Right");
        QCOMPARE(user.text("starsWon"), "★★☆");
        user.click("replayRun");
        QCOMPARE(user.board.scene().tick, 0);
        user.click("playAgain");
        user.press("Down Down Right Right Up Up Right");
        QCOMPARE(user.text("starsWon"), "★★★");
        user.click("nextPuzzle");
        QCOMPARE(user.text("scenarioName"), "Puzzle 4: One bomb");
        user.press("Space Left Left Return Space");
        QCOMPARE(user.text("verdict"), "He has no bombs left.");
    }

    void aPackIsPlayedInOrderAndResumed() {
        MazeUser user;
        for (const QString board : {"1s", "10s", "100s"}) {
            user.useBoard(board);
            VERIFY_CONTAINS(user.text("verdict"), "no fewer");
            user.onDialog([board](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("newPuzzleTitle")->setText(board);
                // The first is saved by itself, and the others make a pack of its file.
                if (board == "1s")
                    dialog.accept();
                else
                    dialog.findChild<QAbstractButton*>("addToPack")->click();
            });
            user.onFileDialog("pack.playbench");
            user.pickFrom("export", {"Save as a puzzle"});
        }
        user.onFileDialog("pack.playbench");
        user.onQuestion(QMessageBox::Discard);
        user.click("open");
        QCOMPARE(user.text("scenarioName"), "1s");
        user.press("Right");
        user.click("nextPuzzle");
        QCOMPARE(user.text("scenarioName"), "10s");
        user.onFileDialog("pack.playbench");
        user.click("open");
        user.click("resumePack");
        user.press("Right Right");
        user.click("nextPuzzle");
        user.press("Right Right Right");
        QCOMPARE(user.text("starsWon"), "★★★");
        QVERIFY(!user.find("nextPuzzle").isVisible());

        // The last puzzle alone must not take the pack's place.
        user.onOverwrite("pack.playbench");
        user.press("Ctrl+S");
        VERIFY_CONTAINS(user.text("notice"), "would destroy");
    }

    void theLibraryHasAPacksStarsAndThePlayersPlace() {
        MazeUser user;
        const auto puzzle = [](const QByteArray& board, const QByteArray& more) {
            const QByteArray quoted = '"' + board + '"';
            return scenarioText("maze",
                                "\"grid\": [" + quoted + "], \"puzzle\": {\"title\": " + quoted + more + '}');
        };
        QFile file(user.folder.filePath("two.playbench"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(puzzle("s1", R"(, "next": [)" + puzzle("s01", {}) + ']'));
        file.close();
        user.onFileDialog("two.playbench");
        user.click("open");
        user.press("Left");
        user.click("library");
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QListWidget>("shelf-recent").item(0)->text(), "two ★\u00a03/6",
                                  120'000);
        user.press("Esc");
        user.openFromLibrary(file.fileName());
        QCOMPARE(user.text("scenarioName"), "s01");

        user.openFromLibrary("level-2");
        user.openExample("maze-bomb");
        user.click("library");
        user.press("Return");
        QVERIFY(user.text("scenarioName").startsWith("Puzzle 2"));
    }

    void anUnprovedPlanCanBeSearchedHarder() {
        MazeUser user;
        auto& document = user.page<MazePage>().document();
        document.commit(generateArena({.grid = Grid(31, 31), .range = 3}, 80, 1), {});
        User::settle();
        VERIFY_CONTAINS(user.text("verdict"), "or perhaps fewer");
        auto& harder = user.find<QAbstractButton>("searchHarder");
        QVERIFY(harder.isVisible());
        harder.click();
        QVERIFY(user.text("verdict").endsWith("Searching…") && !harder.isVisible());
        user.useBoard("10s");
        QCOMPARE(user.text("verdict"), "Can be won in 2 ticks, and no fewer, with no bomb.");
    }

    void aQuickerRunBecomesThePlan() {
        const Scenario arena = generateArena({.grid = Grid(15, 15), .range = 2}, 70, 1);
        const Plan best = prospectOf(arena).plan.value();
        // With a door behind the exit it is too large for a proof, so it gets only the first plan.
        Scenario padded = arena;
        padded.grid = Grid(40, 40);
        for (Position cell; cell.row < 15; ++cell.row)
            for (cell.column = 0; cell.column < 15; ++cell.column)
                padded.grid.set(cell, arena.grid.at(cell));
        padded.grid.set({14, 13}, Tile::Empty);
        MazeUser user;
        user.page<MazePage>().document().commit(padded, {});
        User::settle();
        const QString quickest = QString("in %1 ticks").arg(best.ticks());
        QVERIFY2(!user.text("verdict").contains(quickest), qPrintable(user.text("verdict")));
        user.setMode(Mode::Play);
        // By Action.
        const QStringList keys{"Up", "Right", "Down", "Left", "Return", "Space"};
        for (const Action action : best.actions())
            user.press(keys[static_cast<int>(action)]);
        QCOMPARE(user.text("starsWon"), "★★★");
        user.setMode(Mode::Build);
        VERIFY_CONTAINS(user.text("verdict"), quickest);
    }

    void limitsAreSetUnderRulesAndEndAPlay() {
        MazeUser user;
        user.useBoard("001ms");
        user.type("bombsAllowed", "0");
        VERIFY_CONTAINS(user.text("verdict"), "needs at least 1 bomb, and has 0");
        user.type("bombsAllowed", "1");
        user.type("ticksAllowed", "2");
        VERIFY_CONTAINS(user.text("verdict"), "takes 7 ticks, and he has 2");
        user.setMode(Mode::Play);
        user.press("Left Left");
        QCOMPARE(user.text("verdict"), "Time runs out at tick 2.");
        QCOMPARE(user.text("starsWon"), "Not won");
    }

    void previewApplyAndShade() {
        MazeUser user;
        user.openExample("maze-bomb");
        user.click("bomb");
        const QColor plain = user.colourAt({3, 3});
        User::hover(user.board, user.at({2, 3}));
        QVERIFY(user.colourAt({3, 3}) != plain);
        user.tap({2, 3});
        user.click("applyBombs");
        QCOMPARE(user.matrix(), "hhhhhh/h00000/h0h0h0/h000m0/h1hsh0");

        user.press("H");
        QCOMPARE(user.board.scene().overlay->farthest, 10);
        QCOMPARE(user.board.scene().overlay->shades[4 * 6 + 5], Overlay::heatShades);
        QCOMPARE(user.board.scene().overlay->steps[4 * 6 + 5], 10);
        user.press("H");
        user.useBoard("10hs");
        VERIFY_CONTAINS(user.text("verdict"), "concrete cuts him off");
        QVERIFY((user.board.scene().overlay->shades ==
                 std::vector<quint8>{Overlay::reachableShade, Overlay::reachableShade, 0, 0}));
    }

    void copyAndExport() {
        MazeUser user;
        user.useBoard("h1/ms");
        user.pickFrom("export", {"Copy as a Python"});
        QCOMPARE(QApplication::clipboard()->text(), "[['h', 1],\n ['m', 's']]\n");
        user.onFileDialog("level.png");
        user.pickFrom("export", {"savePicture"});
        QCOMPARE(QImage(user.folder.filePath("level.png")).size(), QSize(128, 128));

        user.useBoard("10s");
        const auto exported = [&user](const QString& entry, const QString& name) {
            user.onFileDialog(name);
            user.pickFrom("export", {entry});
            return QImage(user.folder.filePath(name));
        };
        const auto pixelsOf = [](const QImage& image, View view) {
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.sizeInBytes() / 4, lineColour(view).rgb());
        };
        QVERIFY(pixelsOf(exported("savePicture", "plan.png"), View::Plan) > 0);
        const QImage worksheet = exported("A worksheet", "bare.png");
        QVERIFY(worksheet.width() > 3 * 64 && pixelsOf(worksheet, View::Plan) == 0);
        user.choose("view", "Shortest route");
        const auto oneRoute = pixelsOf(exported("savePicture", "route.png"), View::Route);
        user.choose("view", "Searches compared");
        QVERIFY(oneRoute > 0 &&
                pixelsOf(exported("savePicture", "three.png"), View::Searches) == 3 * oneRoute);
    }
};

PLAYBENCH_SUITE(MazeLevelTabTest)

} // namespace playbench::test

#include "maze_level_tab_test.moc"
