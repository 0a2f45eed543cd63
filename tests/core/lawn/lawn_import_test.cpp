#include "core/lawn/model/scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <QJsonDocument>

namespace playbench::test {

class LawnImportTest : public QObject {
    Q_OBJECT

private slots:
    void aHaskellProgramGivesItsDataAlone() {
        const AnyScenario read = must(loadScenario({importFixture("lawn/program.hs")}));
        const auto& garden = read.as<lawn::Scenario>();
        const Table lanes = tableOf(read, "lanes");
        QCOMPARE(columnOf(lanes, "plants"), "espina; peaShooter(2)|sunflower|peaShooter(1); nut");
        QCOMPARE(columnOf(lanes, "horde"), "flagZombie; flagZombie||gargantuar");
        QCOMPARE(garden.lanes[2].name, "este");
        QCOMPARE(garden.catalogue.plants["peaShooter(1)"].toughness, 9);
        QCOMPARE(garden.catalogue.plants["espina"].damage, 6);
        QCOMPARE(garden.catalogue.zombies["gargantuar"].defence, 4);
        QCOMPARE(codesOf(read.notes), QStringList{"new-plant"});
        QCOMPARE(fromText(writeScenario(read)).as<lawn::Scenario>(), garden);
    }

    void prologFactsAreReadAndRulesAreNot() {
        const Table lanes = tableOf(must(loadScenario({importFixture("lawn/facts.pl")})), "lanes");
        QCOMPARE(columnOf(lanes, "plants"), "flowerPot(cactus)");
        QCOMPARE(columnOf(lanes, "cost"), "120");
    }

    void pythonKnowsStringsAndDocstrings() {
        const QByteArray text =
            "\"\"\"old = [nut]\"\"\"\nlinea = ['nut'] * 2 + [sunflower]  # x = [nut]\nprint('y = [nut]')\n";
        QCOMPARE(columnOf(tableOf(must(loadScenario({{"a.py", text}})), "lanes"), "plants"),
                 "nut; nut; sunflower");
    }

    void whatCannotBeReadIsNeverPassedOverInSilence() {
        VERIFY_CONTAINS(errorsOf(tryText("a = [nut]\nb = [nut, cactus\nc = [nut]")), "line 2");
        VERIFY_CONTAINS(errorsOf(tryText("nut = (1,2,3)\na = [nut]")), "stats of nut");
        QCOMPARE(codesOf(fromText("a = [nut]\nb = take 2 [nut, nut, nut]").notes), QStringList{"computed"});
        QCOMPARE(codesOf(fromText("a = [nut]\nb = reverse a\nmain = do\n  print a\n  let c = [1]").notes),
                 QStringList{"computed"});
    }

    void aRecordsOwnOrderAndUpdatesHold() {
        const Table plants =
            tableOf(must(loadScenario(
                        {{"a.hs", "data Planta = Planta {\n  nombre :: String,\n  dureza, disparos :: Int,\n "
                                  " soles :: Int, danio :: Int, frecuencia :: Int\n} deriving Show\n"
                                  "espina = Planta \"E\" 9 2 0 10 3\nhielo = espina { danio = 8 }\na = hielo "
                                  ": take 2 (repeat espina)\n"}})),
                    "plants");
        QCOMPARE(lookUp(plants, "plant", "espina", "toughness") + ' ' +
                     lookUp(plants, "plant", "espina", "power"),
                 "9 6");
        QCOMPARE(lookUp(plants, "plant", "hielo", "power"), "5");
        QCOMPARE(codesOf(fromText("a = [nut]\nb = take 2 (iterate id nut)").notes), QStringList{"computed"});
    }

    void factsBringNewPlantsAndZombies() {
        const AnyScenario read = must(loadScenario(
            {{"a.pl", "linea(agua, [alga, lilyPad(melon)]).\nplanta(agua, alga). costo(alga, "
                      "7).\ncosto(melon, 300).\nzombie(aire, bat).\ncosto(wallNut(R), C) :- C is R.\n"}}));
        const Table lanes = tableOf(read, "lanes");
        QCOMPARE(columnOf(lanes, "cost") + ' ' + columnOf(lanes, "well_built"), "337 true");
        QCOMPARE(read.as<lawn::Scenario>().catalogue.zombies["bat"].medium, lawn::Medium::Air);
        QVERIFY(codesOf(read.notes).contains("cost-rule"));
    }

    void anUnknownNameIsAskedAboutAndKept() {
        const QByteArray text = "a = [girasol, maceta(nut)]";
        const Problem doubt = tryText(text, {"lawn"}).problems().front();
        QVERIFY(doubt.question && doubt.question->key == "girasol");
        const AnyScenario first = fromText(text, {.kind = "lawn", .aliases = {{"girasol", "sunflower"}}});
        const AnyScenario second =
            must(loadScenario({{"saved", writeScenario(first)}, {"more", "b = [Girasol]"}}));
        QCOMPARE(columnOf(tableOf(second, "lanes"), "plants"), "sunflower; flowerPot(nut)|sunflower");
    }

    void addingKeepsWhatIsNotMentioned() {
        const AnyScenario open = fromText("nut = (0,7,0,0,0)\na = [nut]\nb = [cactus]\nola = [gargantuar]");
        const AnyScenario next = must(addInputs(open, {{"more", "b = [nut, nut]\nc = [sunflower]"}}, {}));
        QCOMPARE(columnOf(tableOf(next, "lanes"), "plants"), "nut|nut; nut|sunflower");
        QCOMPARE(columnOf(tableOf(next, "lanes"), "horde"), "gargantuar|gargantuar|");
        QCOMPARE(next.as<lawn::Scenario>().catalogue, open.as<lawn::Scenario>().catalogue);
        QCOMPARE(tableOf(must(addInputs(open, {{"more", "b = [nut]"}}, {.settings = {{"lanes", "append"}}})),
                         "lanes")
                     .rowCount,
                 3);
    }

    void anOlderFilesOwnFieldsOfTheNewNamesSurvive() {
        const QByteArray saved =
            writeScenario(fromText(scenarioText("lawn", R"("aliases": 3, "lanes": [{"name": [7]}])")));
        const QJsonObject root = QJsonDocument::fromJson(saved).object();
        QCOMPARE(root["aliases"], 3);
        QCOMPARE(root["lanes"][0]["name"][0], 7);
    }
};

PLAYBENCH_SUITE(LawnImportTest)

} // namespace playbench::test

#include "lawn_import_test.moc"
