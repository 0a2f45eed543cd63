#include "core/maze/model/edits.h"
#include "core/maze/model/generators.h"
#include "core/maze/model/matrix.h"
#include "core/maze/rules/attempt.h"
#include "core/maze/search/solution.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

using namespace maze;

class MazeEditingTest : public QObject {
    Q_OBJECT

    static Scenario board(const QByteArray& rows) {
        return fromText(QByteArray(rows).replace('/', '\n')).as<Scenario>();
    }

    /// Letters are moves, "b" a bomb and "." a wait.
    static Attempt played(const Scenario& level, const QString& keys) {
        Attempt attempt = startAttempt(level);
        for (const QChar key : keys)
            act(attempt, static_cast<Action>(QString("urdl.b").indexOf(key)));
        return attempt;
    }

private slots:
    void everyGeneratedLevelIsSurvivable() {
        for (quint32 seed = 0; seed < 400; ++seed) {
            const auto number = static_cast<int>(seed);
            const Scenario base{.grid = Grid(5 + number % 11, 5 + number % 13),
                                .range = 1 + number % 7,
                                .fuse = 2 + number % 3};
            const Scenario arena = generateArena(base, number % 101, seed);
            QVERIFY2(solve(arena).survival.reachesExit, qPrintable(pythonMatrix(arena)));
            QVERIFY(arena == generateArena(base, number % 101, seed));

            // A tree over r × c rooms opens r·c − 1 walls.
            const Scenario maze = generateMaze(base, seed);
            int reached = 0;
            walkOutward(maze.grid, *maze.start, [&reached](Position, int) { ++reached; });
            QCOMPARE(reached, 2 * ((base.grid.rows() - 1) / 2) * ((base.grid.columns() - 1) / 2) - 1);
            QVERIFY(solve(maze).hasFreeRoute());
        }
    }

    void editsAcrossChunks() {
        Scenario big{Grid(130, 200), Position{70, 70}};
        paintCells(big, lineBetween({0, 150}, {129, 20}), Tile::Concrete);
        const Scenario before = big;
        floodFill(big, {0, 0}, Tile::Brick);
        QCOMPARE(big.grid.at({128, 0}), Tile::Brick);
        QCOMPARE(big.grid.at({129, 199}), Tile::Empty);
        QCOMPARE(big.grid.at(*big.start), Tile::Empty);
        QCOMPARE(before.grid.at({128, 0}), Tile::Empty);
        QVERIFY(flipped(flipped(big, Qt::Vertical), Qt::Vertical) == big);
        QVERIFY(resized(resized(big, 200, 301, Qt::AlignCenter), 130, 200, Qt::AlignCenter) == big);
    }

    void resizingKeepsTheAnchor() {
        QVERIFY(resized(board("1m/hs"), 3, 3, Qt::AlignBottom | Qt::AlignRight) == board("000/01m/0hs"));
        QVERIFY(resized(board("1m/hs"), 1, 2, Qt::AlignTop | Qt::AlignLeft) == board("1m"));
    }

    void theBricksThatHeCannotBreakAreNamed() {
        QVERIFY((solve(board("10ms")).survival.unbreakable == std::vector<Position>{{0, 2}}));
        QVERIFY(solve(board("100ms")).survival.unbreakable.empty());
    }

    void playtest() {
        const Scenario level = board("001ms");
        QCOMPARE(played(level, "rrb.l").tick, 2);
        QCOMPARE(played(level, "b..l").status, Attempt::Status::Dead);
        QCOMPARE(played(level, "b.llrrrr").status, Attempt::Status::Won);
        Scenario withBomb = level;
        withBomb.bombs << Bomb{{0, 1}, 9};
        const Attempt chained = played(withBomb, "bll.");
        QCOMPARE(chained.blasts.size(), 2U);
        QCOMPARE(chained.status, Attempt::Status::Dead);
    }
};

PLAYBENCH_SUITE(MazeEditingTest)

} // namespace playbench::test

#include "maze_editing_test.moc"
