#include "core/battle/model/edits.h"
#include "core/battle/rules/replay.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/model/subject.h"
#include "core/championship/model/validation.h"
#include "core/lawn/model/catalogue_edits.h"
#include "core/lawn/model/subject.h"
#include "core/maze/model/scenario.h"
#include "core/maze/model/subject.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <QProcess>

namespace playbench::test {

class EditsTest : public QObject {
    Q_OBJECT

    static QString orderOf(const championship::Session& session) {
        QStringList places;
        for (const championship::Entry& entry : session.results)
            places << entry.driver + fixedText(positionCell(entry));
        return places.join(' ');
    }

    /// The validation and the reader must both refuse it, with `code`.
    template <class Scenario, class Change>
    static void isRefused(const QString& name, const QString& code, Change change) {
        AnyScenario scenario = example(name);
        QCOMPARE(codesOf(scenario.kind->validate(scenario.value)), QStringList());
        change(std::any_cast<Scenario&>(scenario.value));
        QCOMPARE(codesOf(scenario.kind->validate(scenario.value)).value(0), code);
        QCOMPARE(codesOf(tryText(writeScenario(scenario)).problems()).value(0), code);
    }

private slots:
    void filesAndEditorsRefuseTheSame() {
        isRefused<lawn::Scenario>("lawn-exercise", "bad-name",
                                  [](auto& next) { next.catalogue.zombies["a,b"] = {}; });
        isRefused<lawn::Scenario>("lawn-exercise", "out-of-range",
                                  [](auto& next) { next.catalogue.plants["nut"].cost = 0; });
        isRefused<lawn::Scenario>("lawn-exercise", "limit",
                                  [](auto& next) { next.lanes[0].horde.fill("gargantuar", 1'001); });
        isRefused<maze::Scenario>("maze-exercise", "blocked-bomb",
                                  [](auto& next) { next.bombs << maze::Bomb{{0, 0}}; });
        isRefused<championship::Scenario>("championship-league", "missing-field",
                                          [](auto& next) { next.rulings << championship::Ruling(); });
        isRefused<championship::Scenario>("championship-league", "bad-colour",
                                          [](auto& next) { next.teams[0].colour = "red"; });
        isRefused<battle::Scenario>("battle-exercise", "empty-team",
                                    [](auto& next) { next.teams[0][0].hp = 0; });
        isRefused<battle::Scenario>("battle-exercise", "out-of-range",
                                    [](auto& next) { next.teams[0][0].level = 100; });
    }

    void aRacesStatuses() {
        using namespace championship;
        championship::Session race{{{.driver = "a", .position = 1}, {.driver = "b", .position = 2}}};
        putResult(race, 2, {.driver = "c"});
        putResult(race, 3, {.driver = "d", .bonus = -5});
        QCOMPARE(orderOf(race), "a1 b2 c3 dDNS");
        QVERIFY(!setPosition(race, 0, race.results[0], "Ret"));
        QCOMPARE(orderOf(race), "b1 c2 dDNS aDNF");
        QVERIFY(setPosition(race, 0, race.results[0], "winner"));
        moveResult(race, 2, race.results[2], 3);
        QCOMPARE(orderOf(race), "b1 c2 aDNF dDNS");
        QCOMPARE(moveResult(race, 2, race.results[2], 0), 0);
        QCOMPARE(orderOf(race), "a1 b2 c3 dDNS");
        QVERIFY(!setPosition(race, 2, race.results[2], "=1"));
        QCOMPARE(orderOf(race), "a1 c1 b2 dDNS");
    }

    void aRulingGetsWhatItsActionNeeds() {
        using namespace championship;
        Scenario season = example("championship-exercise").as<Scenario>();
        championship::putRuling(season, 0, {.action = RulingAction::Reset});
        QCOMPARE(season.rulings[0].subject, season.drivers[0].id);
        QCOMPARE(season.rulings[0].round, season.rounds.last().id);
        Scenario empty;
        championship::putRuling(empty, 0, {});
        QVERIFY(!championship::validate(empty).empty());
    }

    void catalogueEntries() {
        using namespace lawn;
        lawn::Scenario garden;
        QCOMPARE(addEntry(garden, Section::Plants, "plant"), "plant");
        QCOMPARE(addEntry(garden, Section::Plants, "plant"), "plant2");
        QVERIFY(!renameEntry(garden, Section::Plants, "plant", "PLANT2"));
        QVERIFY(!renameEntry(garden, Section::Plants, "nut", "walnut"));
        QCOMPARE(*renameEntry(garden, Section::Plants, "plant", "peaShooter(4)"), "peaShooter(4)");
        QCOMPARE(garden.catalogue.plants["peaShooter(4)"].cost, 400);
        garden.catalogue.plants["nut"].cost = 1;
        for (const char* name : {"nut", "plant2", "peaShooter(4)"})
            removeEntry(garden, Section::Plants, name);
        QVERIFY(garden == lawn::Scenario());
    }

    void aChangeOfSetupRestartsTheBattleWithinItsLimits() {
        using namespace battle;
        const Scenario played = example("battle-exercise-played").as<Scenario>();
        QVERIFY(battle::withSetupChanged(played, [](Scenario&) {}) == played);
        const Scenario next = battle::withSetupChanged(played, [](Scenario& changed) {
            changed.teams[Player][0].level = 100;
            changed.teams[Rival][0].hp = 0;
        });
        QVERIFY(next.turns.isEmpty());
        QCOMPARE(next.teams[Player][0].level, 99);
        QCOMPARE(next.teams[Rival][0].hp, 1);
    }

    void rowsSayWhatTheyAreAbout() {
        const auto round = tableOf(example("lawn-exercise"), "rounds").subjectAt<lawn::Subject>(16);
        QVERIFY(round.lane == 1 && round.round == 1); // The first lane lasts 16 rounds.
        const auto cell = tableOf(example("maze-exercise"), "board").subjectAt<maze::Subject>(2, "4").cell;
        QVERIFY(cell == (maze::Position{2, 4}));
        const AnyScenario season = example("championship-exercise");
        const auto result = tableOf(season, "grid").subjectAt<championship::Subject>(0, "r3");
        QCOMPARE(result.round, 2);
        QCOMPARE(season.as<championship::Scenario>().rounds[2].race().results[*result.result].driver,
                 result.driver);
        QCOMPARE(nameOfId(season.as<championship::Scenario>().drivers, result.driver), "Kimi Raikkonen");
    }

    void aBrokenPreconditionStopsACheckedBuild() {
#if defined(QT_NO_DEBUG) && !defined(QT_FORCE_ASSERTS)
        QSKIP("Preconditions are asserted in debug and sanitized builds only.");
#endif
        if (qEnvironmentVariableIsSet("PLAYBENCH_TEST_MISUSE")) {
            battle::Replay start = battle::replay(example("battle-starters").as<battle::Scenario>());
            Random random(1);
            // Switching to the Pokémon that is already out.
            return play(start.setup, start.state, {battle::Choice{battle::Choice::Switch, 0}, {}}, random);
        }
        QProcess misuse;
        misuse.setEnvironment({"PLAYBENCH_TEST_MISUSE=1", "QTEST_DISABLE_STACK_DUMP=1"});
        misuse.start(QCoreApplication::applicationFilePath(), {"edits_test", QTest::currentTestFunction()});
        QVERIFY(misuse.waitForFinished(-1));
        VERIFY_CONTAINS(misuse.readAllStandardOutput(), "ASSERT: \"isOpenTo");
    }
};

PLAYBENCH_SUITE(EditsTest)

} // namespace playbench::test

#include "edits_test.moc"
