#include "core/lawn/rules/shop.h"
#include "core/lawn/search/defence.h"
#include "tests/core/lawn_oracle.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {
namespace {

using namespace lawn;

/// Calls `visit` with every multiset of `plants` within the budget.
void forEachPurchase(const Scenario& scenario, const Line& plants,
                     const std::function<void(const Line&)>& visit, const Line& bought = {},
                     size_t first = 0) {
    visit(bought);
    for (; first < plants.size(); ++first) {
        Line more = bought;
        more.push_back(plants[first]);
        if (costOf(scenario.catalogue, more) <= scenario.budget)
            forEachPurchase(scenario, plants, visit, more, first);
    }
}

qint64 cheapestByBruteForce(const Scenario& scenario, const Line& line = {}) {
    const Lane& lane = scenario.lanes[0];
    qint64 best = playRoundByRound(scenario, line, lane.horde).outcome == Outcome::Defended
                      ? costOf(scenario.catalogue, line)
                      : -1;
    for (const Plant& plant : std::ssize(line) < scenario.columns && best < 0
                                  ? plantsFor(scenario.catalogue, scenario.shop, lane.terrain)
                                  : Line()) {
        Line longer = line;
        longer.push_back(plant);
        if (const qint64 cost = cheapestByBruteForce(scenario, longer);
            cost >= 0 && (best < 0 || cost < best))
            best = cost;
    }
    return best;
}

} // namespace

class LawnQuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void purchaseCounts() {
        const QMap<QString, QString> known{{"10", "3|1|1"},
                                           {"130", "68|48|8"},
                                           {"500", "5396|8106|361"},
                                           {"1000", "134935|380763|7052"},
                                           {"5000", "1742007245|45658417447|64926150"}};
        for (const QString& budget : known.keys())
            QCOMPARE(columnOf(tableOf(example("lawn-zomboss", {{"budget", budget}}), "shop"), "purchases"),
                     known[budget]);
    }

    void hugeCountsStayExact() {
        // n plants of cost 1 within b sun make C(b + n, n) purchases.
        Scenario scenario{.budget = 100, .shop = {}};
        const auto count = [&scenario](int plants) {
            while (scenario.shop.size() < plants) {
                scenario.shop << 'p' + QString::number(scenario.shop.size());
                scenario.catalogue.plants[scenario.shop.last()] = {};
            }
            return countPurchases(scenario, Terrain::Land).digits;
        };
        QCOMPARE(count(20), "29462227291176635718126");
        QCOMPARE(count(100), "90548514656103281165404177077484163874504589675413336841320");
    }

    void purchasesAndNervesMatchBruteForce() {
        Random random(4);
        int calm = 0;
        for (int trial = 0; trial < 600; ++trial) {
            Scenario scenario = randomLawn(random, 0);
            scenario.budget = random.below(trial % 4 == 0 ? 110 : 45);
            const Lane& lane = scenario.lanes[0];
            QList<QStringList> expected;
            forEachPurchase(scenario, plantsFor(scenario.catalogue, scenario.shop, lane.terrain),
                            [&](const Line& line) { expected << namesOf(line); });
            const PurchaseList list(scenario, lane.terrain, 1'000'000);
            QList<QStringList> listed;
            for (qint64 index = 0; index < list.size(); ++index)
                listed << namesOf(list.at(index));
            std::ranges::sort(expected);
            std::ranges::sort(listed);
            QCOMPARE(listed, expected);
            QCOMPARE(countPurchases(scenario, lane.terrain).digits, QString::number(expected.size()));
            QCOMPARE(PurchaseList(scenario, lane.terrain, 3).isCut(), expected.size() > 3);

            Line all;
            for (const Terrain terrain : allTerrains)
                std::ranges::copy(plantsFor(scenario.catalogue, scenario.shop, terrain),
                                  std::back_inserter(all));
            qint64 cheapest = scenario.budget + 1;
            const auto flying = std::ranges::count_if(lane.horde, [&](const QString& name) {
                return scenario.catalogue.zombies[name].medium == Medium::Air;
            });
            forEachPurchase(scenario, all, [&](const Line& line) {
                const auto hitting = [&](Medium medium) {
                    return std::ranges::count_if(line, [&](const Plant& plant) {
                        return canAttack(scenario.catalogue, plant, medium);
                    });
                };
                if (std::ssize(line) >= lane.horde.size() && hitting(Medium::Air) >= flying &&
                    hitting(Medium::Water) > 2)
                    cheapest = std::min(cheapest, costOf(scenario.catalogue, line));
            });
            const std::optional<Line> found = cheapestReassurance(scenario, lane.horde);
            QCOMPARE(
                std::min<qint64>(scenario.budget + 1, found ? costOf(scenario.catalogue, *found) : maxBudget),
                cheapest);
            calm += cheapest <= scenario.budget;
        }
        QVERIFY(calm > 50);
    }

    void zombossIsNervousUpTo199() {
        QCOMPARE(
            lookUp(tableOf(example("lawn-zomboss", {{"budget", "199"}}), "zomboss"), "lane", "1", "nervous"),
            "true");
        QCOMPARE(lookUp(tableOf(example("lawn-zomboss", {{"budget", "200"}}), "zomboss"), "lane", "1",
                        "counterexample"),
                 "cactus; tangleKelp; tangleKelp; tangleKelp");
    }

    void defenceMatchesBruteForce() {
        Random random(5);
        std::array<int, 4> defended{};
        for (int trial = 0; trial < 6'000; ++trial) {
            const Scenario scenario = randomLawn(random, trial);
            const Defence defence = cheapestDefence(scenario, scenario.lanes[0]);
            QVERIFY(defence.isProven);
            QCOMPARE(defence.line ? defence.cost : -1, cheapestByBruteForce(scenario));
            if (!defence.line)
                continue;
            QCOMPARE(playRoundByRound(scenario, *defence.line, scenario.lanes[0].horde).outcome,
                     Outcome::Defended);
            QCOMPARE(costOf(scenario.catalogue, *defence.line), defence.cost);
            defended[trial % 4] += defence.line->size() > 1;
        }
        QVERIFY(std::ranges::min(defended) > 30);
    }

    void aSearchCutShortStillDefendsAndSaysSo() {
        Scenario scenario{.columns = 12, .volley = true};
        const Lane lane = makeLane(Terrain::Land, 12, {}, QStringList(4, "gargantuar"));
        const Defence rough = cheapestDefence(scenario, lane, {}, 0);
        QVERIFY(!rough.isProven && rough.cost >= cheapestDefence(scenario, lane).cost);
        QCOMPARE(playRoundByRound(scenario, rough.line.value(), lane.horde).outcome, Outcome::Defended);
    }

    void queries() {
        QCOMPARE(columnOf(tableOf(example("lawn-exercise"), "queries"), "count"), "4|0|2|3");
        const AnyScenario scenario = fromText(scenarioText(
            "lawn", R"j("lanes": [{"plants": ["nut", "lilyPad(cactus)", "sunflower"]}], "queries": [
            {"conditions": [{"value": ["shots", "×", "cost"], "is": "==", "than": 155}]}, {"conditions": [{"value": "toughness", "is": "odd"}]},
            {"conditions": [{"specialty": "defence"}, {"suits": "land"}]}, {"conditions": [{"canAttack": "snorkelZombie"}]}])j"));
        QCOMPARE(columnOf(tableOf(scenario, "queries"), "plants"),
                 "lilyPad(cactus)|sunflower|nut|lilyPad(cactus)");
        VERIFY_CONTAINS(errorsOf(tryText(scenarioText("lawn", R"("lanes": [{}], "queries": [{"lane": 2}])"))),
                        "queries[0].lane");
    }

    void theShowcaseExamplesAreAsTitled() {
        QCOMPARE(columnOf(tableOf(example("lawn-victory"), "lanes"), "outcome"),
                 "defended|defended|defended|defended");
        const AnyScenario puzzle = example("lawn-puzzle");
        const Table defence = tableOf(puzzle, "defence");
        QCOMPARE(columnOf(defence, "possible"), "true|true|true");
        QCOMPARE(defence.integer(0, "cost") + defence.integer(1, "cost") + defence.integer(2, "cost"),
                 puzzle.as<Scenario>().budget);
    }
};

PLAYBENCH_SUITE(LawnQuestionsTest)

} // namespace playbench::test

#include "lawn_questions_test.moc"
