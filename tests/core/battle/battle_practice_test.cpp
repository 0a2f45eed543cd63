#include "core/battle/rules/forecast.h"
#include "core/battle/rules/replay.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

using namespace battle;

class BattlePracticeTest : public QObject {
    Q_OBJECT

    static AnyScenario duel(const QByteArray& player, const QByteArray& rival, const QByteArray& more = {}) {
        return fromText(
            scenarioText("battle", "\"player\": [{" + player + "}], \"rival\": [{" + rival + "}]" + more));
    }

    static QString range(const AnyScenario& battle) {
        const Table table = tableOf(battle, "damage");
        return fixedText(table.cell(0, "min")) + '-' + fixedText(table.cell(0, "max"));
    }

private slots:
    void damageFollowsTheSheet() {
        const QByteArray ember =
            R"("name": "A", "types": ["fuego"], "moves": [{"name": "Ascuas", "type": "Fire", "power": 40, "pp": 2}])";
        // (2 × 50 / 5 + 2) × 40 / 50 + 2 = 19; its own type makes 28; then the chart, and 217 to 255 out of
        // 255.
        QCOMPARE(range(duel(ember, R"("name": "B", "types": ["planta"])")), "47-56");
        QCOMPARE(range(duel(ember, R"("name": "B", "types": ["Grass"], "level": 3)")), "47-56");
        QCOMPARE(range(duel(ember, R"("name": "B", "types": ["Water"])")), "11-14");
        QCOMPARE(range(duel(ember + R"(, "level": 10)", R"("name": "B", "types": ["Grass"])")), "15-18");
        QCOMPARE(
            range(duel(ember, R"("name": "B", "types": ["Grass"])", R"(, "chart": {"Fire": {"Grass": 0}})")),
            "0-0");
        QCOMPARE(
            range(duel(R"("name": "A", "level": 1, "moves": [{"name": "m", "type": "Fire", "power": 1}])",
                       R"("name": "B", "types": ["Water", "Rock"])")),
            "1-1");
    }

    void theRivalNeverAnswersAndThePlayerWins() {
        Scenario battle = example("battle-exercise").as<Scenario>();
        QSet<int> amounts;
        while (outcomeOf(replay(battle).state) == Outcome::Ongoing)
            battle = takeTurn(battle, moveChoices(replay(battle).state, Player).items[0]);
        const Replay played = replay(battle);
        for (const Event& event : played.events)
            amounts.insert(event.amount);
        QCOMPARE(outcomeOf(played.state), Outcome::PlayerWins);
        QCOMPARE(played.state.sides[Player].member().hp, 145);
        QCOMPARE(played.state.sides[Player].pp(0), 0);
        QVERIFY(amounts.size() > 4);
        QCOMPARE(narrate(played.setup, played.events.back()).english(), "You win the battle!");
    }

    void struggleComesLastAndDoesNoHarm() {
        const AnyScenario battle = duel(
            R"("name": "A", "moves": [{"name": "m", "power": 10, "pp": 1}])",
            R"("name": "Bulbasur", "types": ["Ghost"])",
            R"(, "turns": [{"player": {"move": "m"}}, {"player": {"move": "Struggle"}}, {"player": {"move": "m"}}])");
        const Table log = tableOf(battle, "log");
        QCOMPARE(columnOf(log, "event"), "no_effect|hit");
        QCOMPARE(columnOf(log, "player_hp"), "100|100");
        VERIFY_CONTAINS(columnOf(tableOf(battle, "problems"), "message"),
                        "A cannot use m now, only: Struggle.");
    }

    void aTurnThatComesOutDifferentlyStopsTheReplayAndIsKept() {
        AnyScenario battle = example("battle-exercise");
        auto& scenario = std::any_cast<Scenario&>(battle.value);
        for (int turn = 0; turn < 3; ++turn)
            scenario = takeTurn(scenario, {Choice::Move, 0});
        scenario.turns[1].events.clear();
        scenario.turns[1].hpAfter[Rival] = 1;
        QCOMPARE(replay(scenario).state.turn, 1);
        QCOMPARE(codesOf(problemsOf(battle)), QStringList{"replay-stopped"});
        QVERIFY(fromText(writeScenario(battle)).as<Scenario>() == scenario);
    }
};

PLAYBENCH_SUITE(BattlePracticeTest)

} // namespace playbench::test

#include "battle_practice_test.moc"
