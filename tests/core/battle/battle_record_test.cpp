#include "core/battle/rules/replay.h"
#include "core/battle/search/policy.h"
#include "core/scenario/envelope.h"
#include "tests/support/battles.h"
#include "tests/support/matchups.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

using namespace battle;

/// Starting positions, and turns that are saved as what happened.
class BattleRecordTest : public QObject {
    Q_OBJECT

    static QByteArray duelWith(const QByteArray& fields) {
        return scenarioText(
            "battle",
            R"("rules": "gen1", "rival": [{"species": "Mew", "moves": ["Splash"]}], "player": [{"species": "Tauros", )" +
                fields + "}]");
    }
    static QByteArray savedFile() {
        return bytesOf(PLAYBENCH_SOURCE_DIR "/tests/fixtures/v2/battle.playbench");
    }

private slots:
    void aBattleStartsFromAnyPosition() {
        const AnyScenario opened = fromText(duelWith(
            R"("hp": "39%", "status": "sleep", "sleepTurns": 2, "moves": [{"name": "Stomp", "ppLeft": 1}],
            "effects": ["reflect", "lightScreen", "substitute", "seeded", "confused", "recharging"])"));
        Scenario scenario = opened.as<Scenario>();
        const SideState own = replay(scenario).state.sides[Player];
        QCOMPARE(own.member().hp, 138);
        QCOMPARE(own.pp(0), 1);
        QCOMPARE(own.fighter.substituteHp, 89);
        QVERIFY(own.fighter.reflect && own.fighter.lightScreen && own.fighter.seeded &&
                own.fighter.confusionTurns > 1);
        QVERIFY(fromText(writeScenario(opened)).as<Scenario>() == scenario);
        VERIFY_CONTAINS(QString(writeScenario(opened)), "\"version\": 2");
        for (const EventKind kind : {EventKind::Asleep, EventKind::Wake, EventKind::Recharge}) {
            scenario = takeTurn(scenario, Choice{Choice::Continue});
            QCOMPARE(std::ranges::count(replay(scenario).events, kind, &Event::kind), 1);
        }
    }

    void aBadPositionIsRefused() {
        VERIFY_CONTAINS(errorsOf(tryText(duelWith(R"("hp": "139%")"))), "percentage");
        VERIFY_CONTAINS(errorsOf(tryText(duelWith(R"("effects": ["wall"])"))), "lightScreen");
        VERIFY_CONTAINS(errorsOf(tryText(duelWith(R"("sleepTurns": 2)"))), "asleep");
        QCOMPARE(parseHp("0.1 %", 353), 1);
        QCOMPARE(parseHp("354", 353), std::nullopt);
    }

    void bothSidesCanBeChosenFor() {
        Scenario scenario = matchup("Mew:100:Swift", "Abra:5:Splash|Teleport/Onix:5:Bind/Seel:5:Growl");
        scenario = takeTurn(scenario, {Choice{Choice::Move, 0}, Choice{Choice::Move, 1}});
        QCOMPARE(scenario.turns.last().orders[Rival].move, "Teleport");
        QVERIFY(awaitsReplacement(replay(scenario, Replacing::ByUser).state));
        scenario = takeTurn(scenario, {std::nullopt, Choice{Choice::Switch, 2}});
        QCOMPARE(replay(scenario).state.sides[Rival].active, 2);
    }

    /// This fails when a field of State is left out of the record.
    void aRecordHoldsAllThatTheEngineDid() {
        Random random(3);
        for (int battle = 0; battle < 60; ++battle) {
            const Replay start = replay(variedBattle(random));
            for (State state = start.state; outcomeOf(state) == Outcome::Ongoing && state.turn < 60;) {
                Happening real{.after = state};
                const Choice first = choose(start.setup, state, Player, Policy::Random, random);
                play(start.setup, real.after,
                     {first, choose(start.setup, state, Rival, Policy::Random, random)}, random,
                     &real.events);
                const Result<Happening> read =
                    readRecord(start.setup, state, writeRecord(start.setup, state, real));
                QVERIFY(read && *read == real);
                state = real.after;
            }
        }
    }

    /// Another seed stands for an engine that has changed.
    void savedTurnsDoNotDependOnTheEngine() {
        AnyScenario battle = example("battle-league");
        auto& scenario = std::any_cast<Scenario&>(battle.value);
        for (int turn = 0; turn < 12; ++turn)
            scenario = takeTurn(scenario, std::array<std::optional<Choice>, 2>{});
        const Replay played = replay(scenario);
        VERIFY_CONTAINS(QString(writeScenario(battle)), "\"version\": 1");
        ++scenario.seed;
        VERIFY_CONTAINS(QString(writeScenario(battle)), "\"version\": 2");
        QVERIFY(replay(fromText(writeScenario(battle)).as<Scenario>()).events == played.events);
    }

    void aFileOfVersion2OpensWhole() {
        const AnyScenario opened = fromText(savedFile());
        QVERIFY(opened.notes.empty() && problemsOf(opened).empty());
        const Table positions = tableOf(opened, "positions");
        QCOMPARE(columnOf(positions, "hp"), "353|300|353|164|234|164|303|164|265|137|265|110|229|383");
        QCOMPARE(columnOf(positions, "status"), "||sleep||sleep|||||||||");
        QCOMPARE(resultOf(replay(opened.as<Scenario>())), Outcome::PlayerWins);
    }

    void aDamagedEventStopsTheReplayAndIsKept() {
        for (const QByteArray damage :
             {"p1.hp=9999", "p6.hp=1", "p.move1=250", "p.stat2=0", "member=6", "move=x", "luck=1"}) {
            const AnyScenario opened =
                fromText(savedFile().replace("\"asleep player", "\"asleep player " + damage));
            QCOMPARE(codesOf(problemsOf(opened)), QStringList{"replay-stopped"});
            QCOMPARE(replay(opened.as<Scenario>()).state.turn, 1);
            QCOMPARE(fromText(writeScenario(opened)).as<Scenario>().turns.size(), 7);
        }
    }
};

PLAYBENCH_SUITE(BattleRecordTest)

} // namespace playbench::test

#include "battle_record_test.moc"
