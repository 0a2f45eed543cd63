#include "core/common/random.h"
#include "core/maze/model/generators.h"
#include "tests/ui/maze_user.h"
#include "ui/maze/stage/cell_look.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSpinBox>
#include <QStatusBar>

namespace playbench::test {

using namespace maze;

class MazeTabTest : public QObject {
    Q_OBJECT

private slots:
    void paintMoveBombAndExport() {
        MazeUser user;
        QCOMPARE(user.colourAt({1, 3}), lineColour(View::Plan));
        user.stroke({4, 5}, {4, 3});
        user.choose("view", "Shortest route");
        VERIFY_CONTAINS(user.text("detail"), "With 1 bomb it takes 4 steps");
        QCOMPARE(user.colourAt({3, 1}), lineColour(View::Route));
        user.click("concrete");
        user.tap({1, 3});
        user.click("bomb");
        user.tap({3, 3});
        QCOMPARE(user.text("notice"), "A bomb cannot go there: row 3, column 3 is brick.");
        user.tap({3, 2});
        user.click("start");
        user.tap({2, 1});
        QCOMPARE(user.exportCsv("route"), "step,row,column\r\n0,2,1\r\n1,3,1\r\n2,3,2\r\n3,3,3\r\n4,4,3\r\n");
        QCOMPARE(user.exportCsv("board_after"),
                 "h,h,h,h,h,h\r\nh,0,0,h,0,0\r\nh,1,h,0,h,0\r\nh,0,0,0,m,0\r\nh,0,h,s,h,0\r\n");
        QVERIFY((user.board.scene().overlay->marks[3 * 6 + 3] & Overlay::Cracked) != 0);
    }

    void toolsByTheirKeys() {
        MazeUser user;
        user.useBoard("0000/0000/0000");
        user.stroke({0, 0}, {2, 3});
        QCOMPARE(user.matrix(), "mm00/0mm0/00mm");
        user.press("Ctrl+Z");
        QCOMPARE(user.matrix(), "0000/0000/0000");
        user.press("L 2");
        user.stroke({0, 1}, {2, 1});
        user.press("F 1");
        user.tap({0, 3});
        QCOMPARE(user.matrix(), "0hmm/0hmm/0hmm");
        user.press("P");
        user.stroke({1, 1}, {2, 2}, Qt::RightButton);
        user.press("E");
        user.tap({0, 3});
        QCOMPARE(user.matrix(), "0hm0/000m/000m");
        user.press("X Y");
        QCOMPARE(user.matrix(), "m000/m000/0mh0");
    }

    void selections() {
        MazeUser user;
        user.useBoard("1m00/00h0/000s");
        user.press("R");
        user.stroke({0, 0}, {0, 1});
        user.stroke({0, 0}, {1, 1});
        QCOMPARE(user.matrix(), "0000/01m0/000s");
        user.stroke({1, 1}, {2, 0});
        QCOMPARE(user.matrix(), "0000/00h0/1m0s");
        user.press("X Ctrl+X");
        QCOMPARE(QApplication::clipboard()->text(), "[['m', 1]]\n");
        User::hover(user.board, user.at({0, 2}));
        user.press("Ctrl+V");
        QCOMPARE(user.matrix(), "00m1/00h0/000s");
    }

    void byKeyboardAlone() {
        MazeUser user;
        user.useBoard("000/000");
        user.board.setFocus();
        user.press("Right L Space Right Right Space Down 4 Space Left Left 5 Space Up Del");
        QCOMPARE(user.matrix(), "0mm/s01");
        QCOMPARE(user.window.statusBar()->currentMessage(), "row 0, column 0 (x = 0, y = 0)");
    }

    void zoomKeepsTheCellUnderThePointer() {
        MazeUser user;
        user.press("Ctrl+N");
        const QPoint point = user.at({3, 11});
        const double before = user.board.camera().cell;
        QWheelEvent wheel(point, user.board.mapToGlobal(point), {}, {0, 480}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&user.board, &wheel);
        QVERIFY(user.board.camera().cell > 2 * before);
        QVERIFY((user.board.camera().cellAt(point) == Position{3, 11}));
        User::drag(user.board, point, user.board, point + QPoint(40, 0), {}, Qt::MiddleButton);
        QVERIFY((user.at({3, 11}) - point - QPoint(40, 0)).manhattanLength() < 4);
    }

    void aPastedPieceFloatsThroughAFlipAndAMove() {
        MazeUser user;
        user.useBoard("m0000/hhhhh/1000s");
        user.press("R");
        user.stroke({0, 0}, {0, 1});
        user.press("Ctrl+C");
        User::hover(user.board, user.at({1, 1}));
        user.press("Ctrl+V X");
        QCOMPARE(user.matrix(), "m0000/h0mhh/1000s");
        user.stroke({1, 1}, {0, 3});
        QCOMPARE(user.matrix(), "m000m/hhhhh/1000s");
        user.stroke({0, 3}, {1, 3});
        user.press("Del");
        QCOMPARE(user.matrix(), "m0000/hhhhh/1000s");
    }

    void aCopyOfTheWholeBoardKeepsItsBombs() {
        MazeUser user;
        user.openExample("maze-chain");
        const Scenario level = user.page<MazePage>().scenario();
        user.board.setFocus();
        user.press("Ctrl+C X Ctrl+V");
        QVERIFY(!level.bombs.isEmpty() && user.page<MazePage>().scenario() == level);
    }

    void aSmallFragmentIsAPieceUnlessWantedAsTheLevel() {
        MazeUser user;
        user.useBoard("1000/0000/000s");
        User::hover(user.board, user.at({1, 1}));
        user.paste("[['h', 'm']]");
        QCOMPARE(user.matrix(), "1000/0hm0/000s");
        user.click("useAsLevel");
        QCOMPARE(user.matrix(), "hm");
        user.press("Ctrl+Z");
        QCOMPARE(user.matrix(), "1000/0000/000s");
    }

    void aHollowRectangleAndAFillWithinASelection() {
        MazeUser user;
        user.useBoard("00000/00000/00000/00000");
        user.press("O 2");
        user.stroke({3, 4}, {0, 0});
        QCOMPARE(user.matrix(), "hhhhh/h000h/h000h/hhhhh");
        user.press("R");
        user.stroke({0, 0}, {1, 2});
        user.press("F 1");
        user.tap({1, 1});
        QCOMPARE(user.matrix(), "hhhhh/hmm0h/h000h/hhhhh");
    }

    void spaceAndADragPanWithoutPainting() {
        MazeUser user;
        const QPoint point = user.at({1, 2});
        user.board.setFocus();
        User::hover(user.board, point);
        QTest::keyPress(&user.board, Qt::Key_Space);
        User::drag(user.board, point, user.board, point + QPoint(30, 0));
        QTest::keyRelease(&user.board, Qt::Key_Space);
        QVERIFY((user.at({1, 2}) - point - QPoint(30, 0)).manhattanLength() < 4);
        QVERIFY(!user.window.isWindowModified());
        user.tap({1, 2});
        QVERIFY(user.window.isWindowModified());
    }

    void typedStartAndExit() {
        MazeUser user;
        user.useBoard("10h/00s");
        user.type("typedStart", "(1, 0)");
        user.type("typedExit", "0 1");
        QCOMPARE(user.matrix(), "0sh/100");
        for (const QString wrong : {"0,2", "5,5", "1", "0,1"}) {
            user.page().notice().hide();
            user.type("typedStart", wrong);
            QVERIFY2(!user.text("notice").isEmpty(), qPrintable(wrong));
            QCOMPARE(user.find<QLineEdit>("typedStart").text(), "1, 0");
        }
    }

    void aBombShowsItsRealTickAndIsRetimed() {
        MazeUser user;
        user.useBoard("1h00hs");
        user.click("bomb");
        user.type("delay", "9");
        user.tap({0, 2});
        user.type("delay", "4");
        user.tap({0, 3});
        QCOMPARE(user.board.scene().bombs.front().delay, 4);
        user.tap({0, 2});
        QCOMPARE(user.find<QSpinBox>("delay").value(), 9);
        user.type("delay", "2");
        QCOMPARE(user.page<MazePage>().scenario().bombs[0].delay, 2);
        QCOMPARE(user.page<MazePage>().scenario().bombs[1].delay, 4);
        user.showTable("blasts");
        QCOMPARE(user.page().results().table().rowCount, 2);
        QCOMPARE(user.exported("blasts", "tick"), "2|2|2|2");
        user.click("select");
        user.stroke({0, 4}, {0, 1});
        user.type("delay", "5");
        QCOMPARE(user.page<MazePage>().scenario().bombs[1].delay, 7);
        user.stroke({0, 1}, {0, 4});
        VERIFY_CONTAINS(user.text("notice"), "beyond the edge");
    }

    void aShrunkBoardFollowsEditsPansAndZooms() {
        Scenario level = generateArena({Grid(701, 503)}, 30, 1);
        BoardRaster used;
        Random random(1);
        for (int frame = 0; frame < 24; ++frame) {
            if (frame % 4 == 3)
                paintArea(level, {0, random.below(300), 100, 40}, Tile::Concrete);
            const Scene scene =
                sceneOf(level, frame % 8 == 5 ? makeOverlay(level, View::Distances) : nullptr);
            const double cell = std::array{0.9, 0.45, 0.3, 0.22}[frame / 6];
            const QPoint origin(-random.below(50), -random.below(static_cast<int>(500 * cell)));
            QImage image(200, 150, QImage::Format_RGB32);
            image.fill(Qt::black);
            QImage fresh = image.copy();
            used.render(image, scene, origin, cell);
            BoardRaster().render(fresh, scene, origin, cell);
            QCOMPARE(image, fresh);
        }
    }

    void aThinWallShowsAtEveryZoom() {
        Scenario level{Grid(1024, 1024)};
        paintArea(level, {501, 0, 1, 1024}, Tile::Concrete);
        paintArea(level, {0, 302, 1024, 1}, Tile::Brick);
        for (const double cell : {0.05, 0.13, 0.31, 0.48, 0.5, 0.77, 0.99}) {
            QImage image(1024, 1024, QImage::Format_RGB32);
            BoardRaster().render(image, sceneOf(level, nullptr), {}, cell);
            int across = 255;
            int down = 255;
            for (int pixel = 0; pixel < 1024 * cell - 1; ++pixel) {
                across = std::min(across, qGray(image.pixel(pixel, 1)));
                down = std::min(down, qGray(image.pixel(1, pixel)));
            }
            QVERIFY2(std::max(across, down) < qGray(image.pixel(1, 1)) - 50,
                     qPrintable(QString::number(cell)));
        }
    }
};

PLAYBENCH_SUITE(MazeTabTest)

} // namespace playbench::test

#include "maze_tab_test.moc"
