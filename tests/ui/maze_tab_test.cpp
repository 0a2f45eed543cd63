#include "tests/ui/maze_user.h"

#include <QApplication>
#include <QClipboard>
#include <QStatusBar>

namespace playbench::test {

using namespace maze;

class MazeTabTest : public QObject {
    Q_OBJECT

private slots:
    void paintMoveBombAndExport() {
        MazeUser user;
        QCOMPARE(user.colourAt({1, 3}), routeColour(false));
        user.stroke({4, 5}, {4, 3});
        VERIFY_CONTAINS(user.text("verdict"), "With 1 bomb it takes 4 steps");
        QCOMPARE(user.colourAt({3, 1}), routeColour(true));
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
        user.paste("0000\n0000\n0000");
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
        user.paste("1m00\n00h0\n000s");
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
        user.paste("000\n000");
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

    void playbackBombsAndThenWalks() {
        MazeUser user;
        user.openExample("maze-bomb");
        user.type("delay", "2");
        user.click("bomb");
        user.tap({3, 2});
        Playback& playback = user.page<MazePage>().playback();
        QCOMPARE(playback.length(), 3 + 4);
        playback.seek(2.5);
        QCOMPARE(user.board.scene().flames.size(), 1U);
        QCOMPARE(user.board.scene().grid.at({3, 3}), Tile::Brick);
        user.click("stepForward");
        QCOMPARE(user.board.scene().grid.at({3, 3}), Tile::Empty);
        playback.seek(7);
        QCOMPARE(user.board.scene().hero, QPointF(3, 4));
    }
};

PLAYBENCH_SUITE(MazeTabTest)

} // namespace playbench::test

#include "maze_tab_test.moc"
