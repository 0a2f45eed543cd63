#include "core/common/random.h"
#include "core/lawn/model/edits.h"
#include "core/lawn/model/presets.h"
#include "core/lawn/rules/combat.h"
#include "core/lawn/rules/rules.h"
#include "tests/core/lawn_oracle.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

using namespace lawn;

class LawnRulesTest : public QObject {
    Q_OBJECT

    static Table lanesOf(const QByteArray& lists) { return tableOf(fromText(lists), "lanes"); }

private slots:
    void theExercisesLines() {
        const Table lanes = tableOf(example("lawn-exercise"), "lanes");
        QCOMPARE(columnOf(lanes, "needs_defence"), "true|false|false|false");
        QCOMPARE(columnOf(lanes, "total_power"), "0|6|18|10");
        QCOMPARE(columnOf(lanes, "mixed"), "false|false|false|false");
        QCOMPARE(columnOf(lanes, "outcome"), "eaten|eaten|eaten|eaten");
        QCOMPARE(columnOf(lanes, "rounds"), "16|17|6|102");
        QCOMPARE(columnOf(lanes, "zombies_left"), "3|2|2|3");
    }

    void againstTheLegion() {
        Scenario scenario = example("lawn-exercise").as<Scenario>();
        QList<qint64> rounds;
        for (Lane& lane : scenario.lanes) {
            lane.horde = hordePresets()[1].horde;
            rounds << simulate(scenario, lane).rounds;
        }
        QCOMPARE(rounds, (QList<qint64>{4, 4, 4, 10}));
    }

    void endings() {
        const Table lanes = tableOf(
            fromText(scenarioText(
                "lawn", R"("zombies": {"meek": {"bites": 0, "defence": 5}, "weak": {"defence": 5}}, "lanes": [
            {"plants": ["peaShooter", "peaShooter", "peaShooter", "peaShooter"], "horde": ["newspaperZombie", "balloonZombie", "balloonZombie"]},
            {"plants": ["puffShroom"], "horde": ["weak"]}, {"plants": ["nut"], "horde": ["meek"]}, {"horde": ["meek"]}, {}])")),
            "lanes");
        QCOMPARE(columnOf(lanes, "outcome"), "defended|defended|stalemate|eaten|defended");
        QCOMPARE(columnOf(lanes, "rounds"), "14|1|0|0|0");
        QCOMPARE(lookUp(lanes, "lane", "2", "plants_left"), "0");
    }

    void theTerrainSheetsLines() {
        const Table lanes =
            lanesOf("linea(techo, [maceta(cactus), maceta(wallNut), puffShroom, maceta(seaShroom)])\n"
                    "linea(tierra,[cactus, seaShooter(3), puffShroom]).\n"
                    "linea(agua, [tangleKelp, lilyPad(peaShooter(2)), seaShroom])\nvacia = []\n"
                    "mixta = [puffShroom, sunflower, nut]");
        QCOMPARE(columnOf(lanes, "well_built"), "false|true|true|true|true");
        QCOMPARE(columnOf(lanes, "increasing"), "false|false|false|true|true");
        QCOMPARE(columnOf(lanes, "mixed"), "false|false|false|false|true");
        QCOMPARE(columnOf(lanes, "cost"), "305|430|280|0|205");
    }

    void carriers() {
        const Catalogue& catalogue = builtInCatalogue();
        QCOMPARE(codesOf(parsePlant(catalogue, "lilyPad()").problems()), QStringList{"empty-carrier"});
        QCOMPARE(codesOf(parsePlant(catalogue, "maceta(lilyPad(nut))").problems()),
                 QStringList{"nested-carrier"});
        QCOMPARE(codesOf(parsePlant(catalogue, "wallNut").problems()), QStringList{"misprint"});
        QCOMPARE(statsOf(catalogue, *parsePlant(catalogue, " maceta( peaShooter(7) )")).cost, 730);
        QVERIFY(canAttack(catalogue, {"cactus", Carrier::LilyPad}, Medium::Air));
        QVERIFY(canAttack(catalogue, {"nut", Carrier::LilyPad}, Medium::Water));
        QVERIFY(!canAttack(catalogue, {"nut", Carrier::LilyPad}, Medium::Land));
    }

    void duelsMatchRoundByRound() {
        Random random(1);
        for (int trial = 0; trial < 3'000; ++trial) {
            const Scenario scenario = randomLawn(random, trial);
            const Lane& lane = scenario.lanes[0];
            const Attack attack = simulate(scenario, lane);
            const SlowAttack slow = playRoundByRound(scenario, lane.line(), lane.horde);
            QCOMPARE(attack.outcome, slow.outcome);
            QCOMPARE(attack.rounds, std::ssize(slow.rounds));
            for (qint64 round = 1; round <= attack.rounds; ++round)
                QVERIFY(slow.rounds[round - 1] == std::pair(attack.duelAt(round).toughnessAfter(round),
                                                            attack.duelAt(round).defenceAfter(round)));
        }
    }

    void theLanesTableImportsAgain() {
        const AnyScenario first = fromText(scenarioText(
            "lawn",
            R"j("lanes": [{"terrain": "roof", "plants": [null, "flowerPot(cactus)", null, "wallNut(33)"],
            "horde": ["gargantuar", "flagZombie"]}, {"terrain": "water"}])j"));
        QVERIFY(fromText(toCsv(tableOf(first, "lanes"))).as<Scenario>() == first.as<Scenario>());
    }

    void lanesKeepTheirNumbersAndAnEmptyOneIsNoNote() {
        const AnyScenario sorted = fromText("lane,terrain,plants\n2,roof,\n1,water,\n5,land,nut\n");
        QCOMPARE(columnOf(tableOf(sorted, "lanes"), "terrain"), "water|roof|land");
        QCOMPARE(codesOf(sorted.notes), QStringList{"renumbered"});
        const AnyScenario noted = fromText("terrain,plants,horde\nland,nut,\nwater,,\n\nBy Ana, in March\n");
        QCOMPARE(columnOf(tableOf(noted, "lanes"), "terrain"), "land|water");
        VERIFY_CONTAINS(errorsOf(tryText("terrain,plants,horde\nwater,,\nland, big nut\n")), "line 3");
    }

    void anEntryReplacesTheBuiltInThatItNames() {
        const AnyScenario lawn = fromText(scenarioText("lawn", R"json(
            "plants": {"peaShooter": {"cost": 7}, "NUT": {"cost": 1}}, "zombies": {"Gargantuar": {"defence": 1}},
            "lanes": [{"plants": ["nut", "peaShooter", "peaShooter(1)"], "horde": ["gargantuar"]}])json"));
        QCOMPARE(columnOf(tableOf(lawn, "lanes"), "cost"), "15");
        QCOMPARE(columnOf(tableOf(lawn, "lanes"), "rounds"), "1");
    }

    void aCutListSaysSo() {
        const Table rounds = tableOf(example("lawn-exercise"), "rounds", {{"limit", "7"}});
        QCOMPARE(rounds.rowCount, 7 + 7 + 6 + 7);
        QVERIFY(rounds.isCut);
    }

    void narrowingLosesNoPlant() {
        Scenario scenario = fromText("a = [nut, , , cactus, , sunflower]").as<Scenario>();
        setColumns(scenario, 1);
        QCOMPARE(scenario.columns, 3);
        QCOMPARE(namesOf(scenario.lanes[0].line()), (QStringList{"nut", "cactus", "sunflower"}));
    }
};

PLAYBENCH_SUITE(LawnRulesTest)

} // namespace playbench::test

#include "lawn_rules_test.moc"
