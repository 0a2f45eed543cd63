#include "core/lawn/exercise/notation.h"
#include "core/lawn/model/edits.h"
#include "core/lawn/rules/combat.h"
#include "core/lawn/rules/rules.h"
#include "core/lawn/search/puzzle.h"
#include "core/lawn/search/puzzle_course.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {
namespace {

using namespace lawn;

/// Tries every line that costs less than `best`.
qint64 cheapestByForce(const Scenario& scenario, const Lane& lane, const Line& line, qint64 best) {
    const qint64 cost = costOf(scenario.catalogue, line);
    if (cost >= best)
        return best;
    if (simulate(scenario, makeLane(lane.terrain, scenario.columns, line, lane.horde)).outcome ==
        Outcome::Defended)
        return cost;
    if (std::ssize(line) < scenario.columns) {
        for (const Plant& plant : plantsFor(scenario.catalogue, scenario.shop, lane.terrain)) {
            Line longer = line;
            longer.push_back(plant);
            best = cheapestByForce(scenario, lane, longer, best);
        }
    }
    return best;
}

Scenario planted(Scenario scenario, const Line& line) {
    plantLine(scenario, 0, line);
    return scenario;
}

} // namespace

class LawnPuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void everyPuzzleIsWonAtItsStatedBest_data() {
        QTest::addColumn<int>("place");
        QCOMPARE(puzzleCourse().size(), 16);
        for (int place = 0; place < 16; ++place)
            QTest::addRow("%d", place + 1) << place;
    }

    void everyPuzzleIsWonAtItsStatedBest() {
        QFETCH(const int, place);
        Scenario scenario = puzzleCourse()[place].scenario;
        const Solution solution = solve(scenario);
        QVERIFY(solution.exists() && solution.isProven());
        QCOMPARE(solution.cost(), puzzleCourse()[place].best);
        QCOMPARE(judge(scenario, solution).stars, 0);
        for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane) {
            const Defence& best = solution.lanes[lane];
            QCOMPARE(cheapestByForce(scenario, scenario.lanes[lane], {}, best.cost + 1), best.cost);
            plantLine(scenario, lane, best.line.value_or(Line()));
        }
        QCOMPARE(judge(scenario, solution).stars, 3);
        QCOMPARE(puzzleKey(scenario), puzzleKey(puzzleCourse()[place].scenario));
    }

    void aWinIsWithinBudgetAndWellBuilt() {
        const Scenario pool = puzzleCourse()[5].scenario;
        const Solution solution = solve(pool);
        const Plant kelp{"tangleKelp"};
        const auto verdict = [&](const Line& line) {
            const Judgement judgement = judge(planted(pool, line), solution);
            return QString::number(judgement.stars) + ' ' + judgement.reason.translated();
        };
        QCOMPARE(verdict({kelp, kelp, kelp}), "3 Won with 75 sun. Nothing cheaper can win.");
        QCOMPARE(verdict({kelp, kelp, kelp, kelp}), "1 Won with 100 sun. It can be done with 75.");
        VERIFY_CONTAINS(verdict({kelp, kelp}), "0 Lane 1 falls");
        VERIFY_CONTAINS(verdict({{"puffShroom"}, kelp, kelp, kelp}), "0 Lane 1: ");
        VERIFY_CONTAINS(verdict({{"sunflower", Carrier::LilyPad}, kelp, kelp, kelp}),
                        "does not sell sunflower");
        QCOMPARE(verdict(Line(9, kelp)), "0 The garden is 25 sun over the budget.");
        const Scenario small = puzzleCourse()[1].scenario;
        QCOMPARE(judge(planted(small, Line(5, {"puffShroom"})), solve(small)).stars, 2);
    }

    void aHintGivesOnePlantAtATime() {
        const Scenario small = puzzleCourse()[1].scenario;
        const auto hint = [&](int plants) {
            return hintFor(planted(small, Line(plants, {"puffShroom"})), solve(small)).translated();
        };
        QCOMPARE(hint(0), "In lane 1, put puffShroom nearest the street.");
        VERIFY_CONTAINS(hint(2), "plant number 3");
        VERIFY_CONTAINS(hint(4), "nothing to add");
        VERIFY_CONTAINS(hint(5), "more plants than it needs");
        VERIFY_CONTAINS(hintFor(planted(small, {{"cactus"}}), solve(small)).translated(),
                        "does not sell cactus");
    }

    void theExampleIsTheLastPuzzle() {
        QCOMPARE(puzzleKey(example("lawn-puzzle").as<Scenario>()), puzzleKey(puzzleCourse().back().scenario));
    }

    void halfAreWonWithPlantsStanding() {
        const auto leavesPlants = [](const Scenario& puzzle) {
            return leavesPlantsStanding(puzzle, solve(puzzle));
        };
        QCOMPARE(std::ranges::count_if(puzzleCourse(), leavesPlants, &CoursePuzzle<Scenario>::scenario), 8);
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
            QVERIFY(leavesPlants(newPuzzle(difficulty, 2)));
    }

    void newPuzzlesCanBeWonAndHarderOnesNotWithOneKind() {
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            const Scenario puzzle = newPuzzle(difficulty, 3);
            QCOMPARE(newPuzzle(difficulty, 3), puzzle);
            const Solution solution = solve(puzzle);
            QVERIFY(solution.exists() && solution.isProven() && solution.cost() <= puzzle.budget);
            const auto mixes = [](const Defence& lane) {
                const QStringList names = namesOf(lane.line.value_or(Line()));
                return names.count(names.value(0)) < names.size();
            };
            QVERIFY(difficulty == Difficulty::Easy || std::ranges::any_of(solution.lanes, mixes));
        }
    }

    void theNotationImportsAgain() {
        using playbench::classroom::Language;
        Scenario garden = example("lawn-pool-and-roof").as<Scenario>();
        garden.lanes[1].horde.clear();
        garden.reach = false; // The sheets cannot say it.
        for (const Language language : {Language::Haskell, Language::Prolog}) {
            const QString text = inNotation(garden, language);
            const Scenario again =
                must(loadScenario({{language == Language::Prolog ? "a.pl" : "a.hs", text.toUtf8()}}))
                    .as<Scenario>();
            QCOMPARE(again.lanes.size(), garden.lanes.size());
            for (size_t lane = 0; lane < garden.lanes.size(); ++lane) {
                QCOMPARE(again.lanes[lane].horde, garden.lanes[lane].horde);
                QCOMPARE(simulate(again, again.lanes[lane]).rounds,
                         simulate(garden, garden.lanes[lane]).rounds);
                // The combat sheet has no terrain.
                if (language == Language::Prolog) {
                    QCOMPARE(namesOf(again.lanes[lane].line()), namesOf(garden.lanes[lane].line()));
                    QCOMPARE(again.lanes[lane].terrain, garden.lanes[lane].terrain);
                }
            }
        }
    }

    void theNotationDefinesWhatTheSheetsLack() {
        using playbench::classroom::Language;
        Scenario garden{
            .lanes = {makeLane(Terrain::Land, 9, {{"Hot pea"}, {"cactus"}, {"cactus"}, {"nut"}}, {})}};
        garden.catalogue.plants["cactus"].damage = 60;
        garden.catalogue.plants["Hot pea"] = garden.catalogue.plants["puffShroom"];
        QCOMPARE(inNotation(garden, Language::Haskell),
                 "-- Hot pea\nplanta1 = (5,1,0,1,1)\ncactus = (1,6,0,60,3)\nnut = (0,100,0,0,0)\n\n"
                 "linea1 = [planta1,cactus,cactus,nut]\nhorda1 = []\n");
        QString facts = inNotation(garden, Language::Prolog);
        VERIFY_CONTAINS(facts.remove(' '), "costo('Hotpea',5).");
    }
};

PLAYBENCH_SUITE(LawnPuzzleTest)

} // namespace playbench::test

#include "lawn_puzzle_test.moc"
