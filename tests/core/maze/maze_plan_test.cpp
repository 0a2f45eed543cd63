#include "core/common/random.h"
#include "core/maze/model/edits.h"
#include "core/maze/model/generators.h"
#include "core/maze/search/digger.h"
#include "core/maze/search/plan.h"
#include "core/maze/search/plan_marks.h"
#include "core/maze/search/puzzle_course.h"
#include "core/maze/search/search_trace.h"
#include "tests/support/levels.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <deque>
#include <set>

namespace playbench::test {

using namespace maze;

class MazePlanTest : public QObject {
    Q_OBJECT

    /// Every action at every tick, with no pruning.
    static std::optional<int> fewestTicks(const Scenario& level) {
        std::set<QByteArray> seen;
        const auto isNew = [&seen](const Attempt& state) {
            const Scenario& board = state.board;
            QByteArray key = QByteArray::number(board.bombsAllowed.value_or(-1));
            for (Position cell; cell.row < board.grid.rows(); ++cell.row)
                for (cell.column = 0; cell.column < board.grid.columns(); ++cell.column)
                    key += static_cast<char>(static_cast<int>(board.grid.at(cell)) +
                                             (4 * (cell == board.start)) + (8 * (cell == state.ownBomb)));
            for (const Bomb& bomb : board.bombs)
                key += QByteArray::number((((bomb.delay - state.tick) * 8) + bomb.position.row) * 16 +
                                          bomb.position.column) +
                       ',' + QByteArray::number(bomb.range.value_or(0));
            return seen.insert(key).second;
        };
        for (std::deque<Attempt> queue{startAttempt(level)}; !queue.empty(); queue.pop_front()) {
            const Attempt now = queue.front();
            if (now.status == Attempt::Status::Won)
                return now.tick;
            std::vector<Attempt> starts{now};
            if (Attempt dropped = now; act(dropped, Action::Bomb))
                starts.push_back(dropped);
            for (const Attempt& start : starts)
                for (const Action way : {Action::Up, Action::Right, Action::Down, Action::Left, Action::Wait})
                    if (Attempt next = start;
                        act(next, way) && next.status != Attempt::Status::Dead && isNew(next))
                        queue.push_back(next);
        }
        return std::nullopt;
    }

private slots:
    void badgesFollowThePlansChains() {
        // His own bomb, at tick 3, sets off the one that was set for tick 50.
        const Scenario level =
            fromText(scenarioText("maze", R"("grid": ["0h0hh", "hh0hh", "001ms"], "bombs": [
            {"row": 0, "column": 0, "delay": 0}, {"row": 1, "column": 2, "delay": 50}])"))
                .as<Scenario>();
        using enum Action;
        const auto plan =
            Plan::replayed(startAttempt(level), {Bomb, Left, Left, Wait, Right, Right, Right, Right});
        const PlanMarks marks = marksOf(level, plan.value());
        QCOMPARE(marks.bombs.size(), 2);
        QCOMPARE(marks.bombs[0].delay, 0);
        QCOMPARE(marks.bombs[1].delay, 3);
        QVERIFY((marks.shelters == std::vector<Position>{{2, 0}}));
    }

    void aQuickerRunBecomesThePlan() {
        const Scenario level = generateArena({.grid = Grid(15, 15), .range = 2}, 70, 1);
        const Plan best = prospectOf(level).plan.value();
        QVERIFY(prospectOf(level, {}, {0}).plan.value().ticks() > best.ticks());
        QCOMPARE(prospectOf(level, {}, {0, best.actions()}).plan.value().ticks(), best.ticks());
    }

    void smallBoardsMatchBruteForce() {
        Random random(1);
        std::array<int, 2> seen{};
        for (int trial = 0, trials = std::max(500, qEnvironmentVariableIntValue("PLAYBENCH_BOARDS"));
             trial < trials; ++trial) {
            const Scenario level =
                randomLevel(random, random.between(1, 4), random.between(2, 4), random.below(4), 9);
            const Prospect prospect = prospectOf(level);
            const std::optional<int> fewest = fewestTicks(level);
            const QByteArray text = writeScenario(AnyScenario{findKind("maze"), level});
            QVERIFY2(prospect.isWinnable == fewest.has_value(), text);
            QVERIFY2(!fewest || (prospect.isShortest && prospect.plan->ticks() == *fewest), text);
            ++seen[fewest.has_value()];
        }
        QVERIFY(seen[0] > 100 && seen[1] > 100);
    }

    void limitsAndOwnRangesMatchBruteForce() {
        Random random(4);
        std::array<int, 2> seen{};
        for (int trial = 0, trials = std::max(400, qEnvironmentVariableIntValue("PLAYBENCH_BOARDS"));
             trial < trials; ++trial) {
            Scenario level =
                randomLevel(random, random.between(2, 4), random.between(3, 5), random.below(4), 9);
            for (Bomb& bomb : level.bombs)
                if (random.below(2) == 0)
                    bomb.range = random.between(1, 4);
            if (random.below(3) > 0)
                level.bombsAllowed = random.below(3);
            if (random.below(3) == 0)
                level.ticksAllowed = random.between(1, 12);
            const Prospect prospect = prospectOf(level);
            const std::optional<int> fewest = fewestTicks(level);
            const AnyScenario saved{findKind("maze"), level};
            QVERIFY2(prospect.isWinnable == fewest.has_value(), writeScenario(saved));
            QVERIFY2(!fewest || (prospect.isShortest && prospect.plan->ticks() == *fewest),
                     writeScenario(saved));
            QCOMPARE(fromText(writeScenario(saved)).as<Scenario>(), level);
            ++seen[fewest.has_value()];
        }
        QVERIFY(seen[0] > 80 && seen[1] > 80);
    }

    void limitsAreNamedInTheVerdict() {
        const auto verdict = [](const QByteArray& fields) {
            return prospectOf(fromText(scenarioText("maze", fields)).as<Scenario>()).verdict.english();
        };
        VERIFY_CONTAINS(verdict(R"("bombsAllowed": 1, "grid": ["001mms"])"), "at least 2 bombs, and has 1");
        VERIFY_CONTAINS(verdict(R"("ticksAllowed": 6, "grid": ["001ms"])"), "takes 7 ticks, and he has 6");
        VERIFY_CONTAINS(verdict(R"("ticksAllowed": 7, "bombsAllowed": 1, "grid": ["001ms"])"), "in 7 ticks");
    }

    void arenasAreProvedAndMoreEffortKeepsThePlan() {
        for (int seed = 1; seed <= 4; ++seed) {
            Random random(seed);
            Scenario level = generateArena({Grid(9, 11)}, 50, seed);
            scatterBombs(level, random, 4, 20);
            const Prospect first = prospectOf(level, {}, {effortForAFrame});
            const Prospect last = prospectOf(level);
            QVERIFY(first.plan && last.plan && last.isShortest && last.plan->ticks() <= first.plan->ticks());
            QVERIFY(!first.isShortest || first.plan->actions() == last.plan->actions());
        }
    }

    void eachLevelOfTheCourseHasItsPar() {
        QCOMPARE(puzzleCourse().size(), 12);
        QList<qint64> found;
        QList<qint64> pars;
        for (const auto& puzzle : puzzleCourse()) {
            const Prospect prospect = prospectOf(puzzle.scenario);
            QVERIFY2(prospect.isShortest, qPrintable(puzzle.title.english()));
            QCOMPARE(fewestTicks(puzzle.scenario), prospect.plan->ticks());
            QCOMPARE(puzzleKey(fromText(writeScenario({findKind("maze"), puzzle.scenario})).as<Scenario>()),
                     puzzleKey(puzzle.scenario));
            found << prospect.plan->ticks();
            pars << puzzle.best;
        }
        QCOMPARE(found, pars);
    }

    void newPuzzlesAreProvedAndHarderOnesBeatDigging() {
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            const Scenario level = newPuzzle(difficulty, 7);
            QCOMPARE(newPuzzle(difficulty, 7), level);
            QVERIFY(prospectOf(level).isShortest);
            QCOMPARE(dig(startAttempt(level), {}).has_value(), difficulty == Difficulty::Easy);
        }
    }

    void aFrontierIsLabelledInItsOwnOrder() {
        const Scenario level = fromText("000\n010\n00s").as<Scenario>();
        const auto labels = [&level](Algorithm algorithm, int step) {
            QStringList found;
            for (const auto& [cell, label] : traceSearch(level, algorithm).frontierAt(step))
                found << QString("%1%2:%3").arg(cell.row).arg(cell.column).arg(label);
            return found.join(' ');
        };
        QCOMPARE(labels(Algorithm::Breadth, 0), "01:1 12:2 21:3 10:4");
        QCOMPARE(labels(Algorithm::Depth, 2), "02:1 01:2 11:3");
        QCOMPARE(labels(Algorithm::AStar, 0), "01:1+3 12:1+1 21:1+1 10:1+3");
    }

    void thirtySixCellsAreAlwaysDecided() {
        Random random(2);
        for (int trial = 0; trial < 150; ++trial) {
            const Prospect prospect =
                prospectOf(randomLevel(random, 6, 6, random.below(6), trial % 10 == 0 ? 5'000 : 30));
            QVERIFY(prospect.isWinnable && prospect.isShortest == *prospect.isWinnable);
        }
    }

    void withNoPlacedBombsEverySizeIsDecided() {
        Random random(3);
        int won = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const Scenario level = randomLevel(random, random.between(33, 60), random.between(33, 60), 0, 0);
            const bool survives =
                survive(level.grid, *level.start, level.exit, level.range, level.fuse).reachesExit;
            QCOMPARE(prospectOf(level).isWinnable, survives);
            won += survives;
        }
        QVERIFY(won > 50 && won < 280);
    }

    void saysWhyALevelCannotBeWon() {
        const auto verdict = [](const QByteArray& fields) {
            return prospectOf(fromText(scenarioText("maze", fields)).as<Scenario>()).verdict.english();
        };
        VERIFY_CONTAINS(
            verdict(R"("range": 2, "grid": ["10m0s"], "bombs": [{"row": 0, "column": 1, "delay": 3}])"),
            "a blast gets him by tick 3");
        VERIFY_CONTAINS(verdict(R"("grid": ["10s"], "bombs": [{"row": 0, "column": 1}])"),
                        "before he can move");
        VERIFY_CONTAINS(verdict(R"("grid": ["10ms"])"), "too short to hide");
        VERIFY_CONTAINS(verdict(R"("grid": ["1hs"])"), "concrete");
    }

    void heWaitsOutALongFuse() {
        const AnyScenario level = fromText(scenarioText(
            "maze", R"("grid": ["1m0ms"], "bombs": [{"row": 0, "column": 2, "delay": 1000000}])"));
        const Table summary = tableOf(level, "summary");
        QCOMPARE(columnOf(summary, "plan_ticks") + columnOf(summary, "plan_shortest"), "1000004true");
    }

    void theTablesGiveThePlan() {
        const AnyScenario level = fromText("001ms");
        QCOMPARE(toCsv(tableOf(level, "plan")),
                 "tick,row,column,action\r\n0,0,2,bomb\r\n0,0,2,left\r\n1,0,1,left\r\n2,0,0,wait\r\n"
                 "3,0,0,right\r\n4,0,1,right\r\n5,0,2,right\r\n6,0,3,right\r\n");
        QVERIFY(toCsv(tableOf(level, "summary")).endsWith(",true,7,1,true\r\n"));
        QVERIFY(toCsv(tableOf(fromText("1ms"), "summary")).endsWith(",false,,,\r\n"));
    }

    void aHintCountsTheBombThatIsDown() {
        Attempt attempt = startAttempt(fromText("001ms").as<Scenario>());
        QVERIFY(act(attempt, Action::Bomb) && act(attempt, Action::Left) && !act(attempt, Action::Bomb));
        QCOMPARE(prospectOf(attempt).plan->ticks(), 7);
        act(attempt, Action::Right);
        QCOMPARE(prospectOf(attempt).isWinnable, false);
    }

    void aRouteKillsWhereABlastMeetsIt() {
        const auto level =
            fromText(
                scenarioText("maze", R"("grid": ["1000s"], "bombs": [{"row": 0, "column": 3, "delay": 2}])"))
                .as<Scenario>();
        QVERIFY(deathAlong(level, solve(level).route, {}) == std::pair(Position{0, 2}, 2));
    }

    void searchesExpandInTextbookOrder() {
        const AnyScenario level = fromText("000\n010\n0hs");
        const auto order = [&level](const QString& algorithm) {
            const Table table = tableOf(level, "search", {{"algorithm", algorithm}});
            return columnOf(table, "row").remove('|') + ' ' + columnOf(table, "column").remove('|') + ' ' +
                   columnOf(table, "distance").remove('|');
        };
        QCOMPARE(order("depth"), "10012 11222 01234");
        QCOMPARE(order("breadth"), "1011002 1120202 0111222");
        QCOMPARE(order("astar"), "112 122 012");
    }

    void searchesAgreeWithTheFreeRoute() {
        Random random(4);
        for (int trial = 0; trial < 300; ++trial) {
            const Scenario level = randomLevel(random, 9, 9, 1, 0);
            const Route route = freeRoute(afterBombs(level).grid, *level.start, *level.exit);
            for (const Algorithm algorithm : allAlgorithms) {
                const SearchTrace trace = traceSearch(level, algorithm);
                const std::vector<Position> path = trace.pathFrom(std::ssize(trace.expansions) - 1);
                QCOMPARE(trace.findsExit, !route.empty());
                QVERIFY(path.back() == level.start);
                QVERIFY(route.empty() || algorithm == Algorithm::Depth || path.size() == route.size());
            }
        }
    }
};

PLAYBENCH_SUITE(MazePlanTest)

} // namespace playbench::test

#include "maze_plan_test.moc"
