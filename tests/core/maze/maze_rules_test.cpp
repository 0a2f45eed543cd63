#include "core/common/random.h"
#include "core/maze/model/matrix.h"
#include "core/maze/search/solution.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <set>

namespace playbench::test {
namespace {

using namespace maze;

Scenario randomBoard(Random& random) {
    Scenario board{Grid(random.between(1, 4), random.between(2, 5))};
    const auto anyCell = [&] {
        return Position{random.below(board.grid.rows()), random.below(board.grid.columns())};
    };
    for (int count = board.grid.rows() * board.grid.columns(); count > 0; --count)
        board.grid.set(anyCell(), random.below(3) == 0 ? Tile::Concrete : Tile::Brick);
    board.start = anyCell();
    do
        board.exit = anyCell();
    while (board.exit == board.start);
    board.grid.set(*board.start, Tile::Empty);
    board.grid.set(*board.exit, Tile::Empty);
    board.range = random.between(1, 3);
    board.fuse = random.between(2, 4);
    return board;
}

/// A search over every state of the game: where he stands, and which bricks are gone.
struct BruteForce {
    const Scenario& board;

    [[nodiscard]] quint32 bit(Position cell) const {
        return 1U << (cell.row * board.grid.columns() + cell.column);
    }
    [[nodiscard]] bool isOpen(Position cell, quint32 gone) const {
        return board.grid.at(cell) == Tile::Empty ||
               (board.grid.at(cell) == Tile::Brick && (gone & bit(cell)) != 0);
    }
    [[nodiscard]] quint32 blast(Position centre, quint32 gone) const {
        quint32 covered = bit(centre);
        for (const Position direction : directions)
            for (int step = 1;
                 step <= board.range && board.grid.at(centre + direction * step) != Tile::Concrete; ++step) {
                covered |= bit(centre + direction * step);
                if (!isOpen(centre + direction * step, gone))
                    break;
            }
        return covered;
    }
    [[nodiscard]] std::set<Position> within(Position from, quint32 gone, int steps) const {
        std::set<Position> cells{from};
        while (steps-- > 0)
            for (const Position cell : std::set(cells))
                for (const Position direction : directions)
                    if (isOpen(cell + direction, gone))
                        cells.insert(cell + direction);
        return cells;
    }

    /// The fewest bombs and then steps to the exit, or {-1, -1}.
    [[nodiscard]] std::pair<int, int> best(bool mayBomb, bool blastsKill) const {
        std::set<std::tuple<int, int, Position, quint32>> queue{{0, 0, *board.start, 0}};
        std::set<std::pair<Position, quint32>> seen;
        while (!queue.empty()) {
            const auto [bombs, steps, cell, gone] = queue.extract(queue.begin()).value();
            if (cell == board.exit)
                return {bombs, steps};
            if (!seen.insert({cell, gone}).second)
                continue;
            for (const Position next : within(cell, gone, 1))
                queue.insert({bombs, steps + 1, next, gone});
            const quint32 covered = blast(cell, gone);
            quint32 after = gone;
            for (Position at; at.row < board.grid.rows(); ++at.row)
                for (at.column = 0; at.column < board.grid.columns(); ++at.column)
                    after |= board.grid.at(at) == Tile::Brick ? covered & bit(at) : 0;
            for (const Position refuge : within(cell, gone, blastsKill ? board.fuse : 0))
                if (mayBomb && (!blastsKill || (covered & bit(refuge)) == 0))
                    queue.insert({bombs + 1, steps, refuge, after});
        }
        return {-1, -1};
    }
};

QString summary(const AnyScenario& scenario, const QStringList& columns) {
    QStringList cells;
    for (const QString& column : columns)
        cells << columnOf(tableOf(scenario, "summary"), column);
    return cells.join(',');
}

} // namespace

class MazeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void knownAnswers() {
        const QStringList columns{"start_row",    "start_column",     "bricks_destroyed", "free_steps",
                                  "bombs_needed", "bomb_route_steps", "survivable"};
        QCOMPARE(summary(example("maze-exercise"), columns), "4,1,0,10,0,10,true");
        QCOMPARE(summary(example("maze-bomb"), columns), "4,1,0,,1,4,true");
        QCOMPARE(columnOf(tableOf(example("maze-bomb"), "bomb_route"), "bomb"),
                 "false|false|true|false|false");
        const AnyScenario bombed = fromText(scenarioText(
            "maze",
            R"("grid": ["hhhhhh", "h00000", "h0h0h0", "h00mm0", "h1hsh0"], "bombs": [{"row": 3, "column": 2}])"));
        QCOMPARE(summary(bombed, columns), "4,1,1,4,0,4,true");
        QVERIFY(toCsv(tableOf(bombed, "board_after")).contains("h,0,0,0,m,0\r\n"));
        QCOMPARE(columnOf(tableOf(bombed, "blasts"), "brick"), "false|true|false");
        QCOMPARE(
            summary(fromText("mm0m\nsm10", {.settings = {{"fuse", "2"}}}), {"bombs_needed", "survivable"}),
            "1,true");
        QCOMPARE(summary(fromText("1ms"), {"bombs_needed", "survivable"}), "1,false");
    }

    void chainsGoOffInOneTickAndSeeTheSameBricks() {
        const AnyScenario scenario = fromText(scenarioText("maze", R"("range": 4, "grid": ["00mm0"],
            "bombs": [{"row": 0, "column": 0, "delay": 2}, {"row": 0, "column": 1, "delay": 9}])"));
        QCOMPARE(columnOf(tableOf(scenario, "blasts"), "tick"), "2|2|2|2|2|2");
        QCOMPARE(toCsv(tableOf(scenario, "board_after")), "0,0,0,m,0\r\n");
    }

    void routesAndSurvivalMatchBruteForce() {
        Random random(2);
        int deadly = 0;
        for (int trial = 0; trial < 4'000; ++trial) {
            const Scenario board = randomBoard(random);
            const Solution solution = solve(board);
            const BruteForce slow{board};
            const QByteArray text = QString("%1range %2 fuse %3")
                                        .arg(pythonMatrix(board))
                                        .arg(board.range)
                                        .arg(board.fuse)
                                        .toUtf8();
            const int steps = static_cast<int>(solution.route.size()) - 1;
            QVERIFY2(slow.best(true, false) ==
                         std::pair(steps < 0 ? -1 : static_cast<int>(solution.drops.size()), steps),
                     text);
            QVERIFY2(slow.best(false, false).second ==
                         std::ssize(freeRoute(board.grid, *board.start, *board.exit)) - 1,
                     text);
            QVERIFY2(solution.hasFreeRoute() == (slow.best(false, false).second >= 0), text);
            QVERIFY2(solution.survival.reachesExit == (slow.best(true, true).first >= 0), text);
            for (int step = 0; step < steps; ++step)
                QVERIFY2(std::ranges::count(directions, solution.route[step + 1] - solution.route[step]) ==
                                 1 &&
                             board.grid.at(solution.route[step]) != Tile::Concrete,
                         text);
            deadly += steps > 0 && !solution.survival.reachesExit;
        }
        QVERIFY(deadly > 200);
    }

    void theOrderOfBombsNeverMatters() {
        Random random(3);
        for (int trial = 0; trial < 2'000; ++trial) {
            Scenario board = randomBoard(random);
            for (int count = 0; count < 8; ++count)
                if (const Position cell{random.below(4), random.below(5)}; board.grid.at(cell) == Tile::Empty)
                    board.bombs << Bomb{cell, random.below(3)};
            const Detonation first = detonate(board.grid, board.bombs, board.range);
            for (int index = 1; index < board.bombs.size(); ++index)
                board.bombs.swapItemsAt(index, random.below(index + 1));
            const Detonation second = detonate(board.grid, board.bombs, board.range);
            QVERIFY(first.blasts == second.blasts && first.after == second.after);
            QCOMPARE(std::ssize(first.blasts), board.bombs.size());
        }
    }

    void imports_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray("h10\nm0s\n");
        QTest::newRow("spaces") << QByteArray(" H 1 0\n M 0 S");
        QTest::newRow("CSV") << QByteArray("My level\nh,1.0,0\nm,0,s,\nDrawn on Monday\n");
        QTest::newRow("semicolons") << QByteArray("sep=;\nh;1,0;0,0\nm;0;s\n");
        QTest::newRow("Python") << QByteArray("board = [['h', 1, 0],  # top\n [\"m\", '0', 's'],\n]");
        QTest::newRow("unquoted") << QByteArray("[[h,1,0],[m,0,s]]");
    }

    void imports() {
        QFETCH(QByteArray, text);
        QCOMPARE(toCsv(tableOf(fromText(text), "board")), "h,1,0\r\nm,0,s\r\n");
    }

    void badBoards() {
        VERIFY_CONTAINS(errorsOf(tryText("h10\nm0\n000")), "line 2: Row 1 has 2 cells, but row 0 has 3");
        VERIFY_CONTAINS(errorsOf(tryText("h100\nm0x0")), "Row 1, column 2 holds “x”");
        VERIFY_CONTAINS(errorsOf(tryText("101")), "second Bomberman");
        VERIFY_CONTAINS(errorsOf(tryText(QByteArray(4097, '0'))), "the limit is 4096");
        VERIFY_CONTAINS(
            errorsOf(tryText(scenarioText("maze", R"("grid": ["0m"], "bombs": [{"row": 0, "column": 1}])"))),
            "row 0, column 1 is brick");
        VERIFY_CONTAINS(errorsOf(tryText("h10", {.settings = {{"exit", "0,0"}}})), "is concrete");
        QCOMPARE(codesOf(problemsOf(fromText("h10"))), QStringList{"missing-marker"});
    }

    void movingAiMaps() {
        QCOMPARE(toCsv(tableOf(fromText("type octile\nheight 2\nwidth 3\nmap\n.GT\n@S.\n"), "board")),
                 "0,0,h\r\nh,0,0\r\n");
        VERIFY_CONTAINS(errorsOf(tryText("type octile\nheight 3\nwidth 3\nmap\n.GT\n@S.\n")),
                        "height 3, but the map has 2 rows");
    }

    void routesOnAMovingAiMapGoRoundTreesAndNeverDiagonally() {
        const auto steps = [](const QString& exit) {
            return summary(fromText("type octile\nheight 3\nwidth 5\nmap\n.T..@\n.@.@.\n...@.\n",
                                    {.settings = {{"start", "0,0"}, {"exit", exit}}}),
                           {"free_steps"});
        };
        QCOMPARE(steps("0,3"), "7");
        QCOMPARE(steps("1,4"), "");
    }

    void referenceRoutes() {
        NEEDS_REFERENCE_DATA();
        const std::vector<DataRow> rows = rowsOf(bytesOf(referencePath("maze/routes.csv")));
        QCOMPARE(rows.size(), 40U);
        for (const DataRow& row : rows) {
            const Settings ends{{"start", row["start_row"] + ',' + row["start_column"]},
                                {"exit", row["exit_row"] + ',' + row["exit_column"]}};
            const AnyScenario map =
                must(loadPaths({referencePath("maze/" + row["map"])}, {.settings = ends}));
            QCOMPARE(summary(map, {"free_steps"}), row["steps"] == "-1" ? "" : row["steps"]);
        }
    }
};

PLAYBENCH_SUITE(MazeRulesTest)

} // namespace playbench::test

#include "maze_rules_test.moc"
