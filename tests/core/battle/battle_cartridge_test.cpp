#include "core/battle/rules/damage.h"
#include "core/battle/rules/replay.h"
#include "tests/support/matchups.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"
#include <QRegularExpression>

namespace playbench::test {
namespace {

using namespace battle;

/// Each turn is "player's/rival's", where a choice is a move, a member's number, or nothing.
Replay playedThrough(Scenario scenario, const QStringList& turns) {
    for (const QString& turn : turns) {
        scenario.turns.emplace_back();
        for (const Side side : bothSides) {
            const QString choice = turn.section('/', side, side);
            scenario.turns.last().orders[side] =
                choice.toInt() > 0 ? Order{.member = choice.toInt()} : Order{choice};
        }
    }
    return replay(scenario);
}

QString eventsOf(const Replay& played) {
    QStringList kinds;
    for (const Event& event : played.events)
        kinds << tokenOf(eventTokens(), event.kind).id;
    return kinds.join(' ');
}

QString movesOf(const QString& species, int level) {
    QStringList names;
    for (const MoveSlot& move : sensibleMoves(**findSpecies(species), level, Rules::Gen1))
        names << move.name;
    return names.join('|');
}

void poisonOnItsLastHp(Pokemon& pokemon) {
    pokemon.hp = 1;
    pokemon.status = Status::Poison;
}

} // namespace

/// The order of a turn, Counter and the clauses, where a small difference decides a battle.
class BattleCartridgeTest : public QObject {
    Q_OBJECT

private slots:
    void bothSwitchBeforeAnyPoison() {
        Scenario scenario =
            matchup("Tauros:100:Splash/Jolteon:100:Splash", "Snorlax:100:Splash/Chansey:100:Splash");
        poisonOnItsLastHp(scenario.teams[Player][1]);
        QCOMPARE(eventsOf(playedThrough(scenario, {"2/2"})), "switch switch poison_damage faint");
    }

    void aNewcomersPoisonGoesBySpeed() {
        Scenario scenario =
            matchup("Snorlax:100:Splash/Slowbro:100:Splash/Jolteon:100:Splash", "Tauros:100:Swords Dance");
        poisonOnItsLastHp(scenario.teams[Player][1]);
        poisonOnItsLastHp(scenario.teams[Player][2]);
        QCOMPARE(eventsOf(playedThrough(scenario, {"2/Swords Dance"})), "switch raise poison_damage faint");
        QCOMPARE(eventsOf(playedThrough(scenario, {"3/Swords Dance"})), "switch poison_damage faint");
    }

    void aSendOutLeavesNothingToMirror() {
        const Scenario scenario = matchup("Magikarp:2:Splash/Pidgeot:100:Mirror Move", "Snorlax:100:Swift");
        QCOMPARE(eventsOf(playedThrough(scenario, {"Splash/Swift", "2/", "Mirror Move/Swift"})),
                 "hit faint switch fail hit");
    }

    void whatCounterAnswers() {
        const auto rivalsHp = [](const Replay& played) { return played.state.sides[Rival].member().hp; };
        QCOMPARE(rivalsHp(playedThrough(matchup("Chansey:100:Seismic Toss|Counter", "Tauros:100:Bide"),
                                        {"Seismic Toss/Bide", "Seismic Toss/Bide", "Counter/Bide"})),
                 0);
        // Twice this substitute's HP would not be enough.
        Scenario drill = matchup("Machop:30:Substitute|Counter", "Tauros:100:Splash|Horn Drill");
        drill.seed = 2;
        QCOMPARE(rivalsHp(playedThrough(drill, {"Substitute/Splash", "Counter/Horn Drill"})), 0);
        Scenario dizzy = matchup("Chansey:100:Confuse Ray|Counter", "Tauros:100:Agility");
        dizzy.seed = 2;
        QCOMPARE(playedThrough(dizzy, {"Confuse Ray/Agility", "Counter/Agility"}).events.back().amount, 72);
    }

    void aCounterThatMetronomeCallsFails() {
        Scenario scenario = matchup("Snorlax:100:Metronome", "Tauros:100:Swift");
        int counters = 0;
        for (scenario.seed = 1; scenario.seed < 600; ++scenario.seed) {
            const Replay played = playedThrough(scenario, {"Metronome/Swift"});
            if (played.setup.moveNames[played.events.back().move] != "Counter")
                continue;
            ++counters;
            QCOMPARE(played.events.back().kind, EventKind::Fail);
        }
        QVERIFY(counters > 0);
    }

    void rageLosesAccuracyFromItsSecondTurn() {
        Scenario scenario = matchup("Tauros:100:Rage", "Chansey:100:Splash");
        scenario.teams[Player][0].stages[static_cast<size_t>(Stat::Accuracy)] = -2;
        while (
            !eventsOf(playedThrough(scenario, {"Rage/Splash"})).contains(QRegularExpression("hit|critical")))
            ++scenario.seed;
        QCOMPARE(hitChance(playedThrough(scenario, {"Rage/Splash"}).state, Player, (*findMove("Rage"))->data),
                 63);
    }

    void theSeedDrainsOneThatPoisonHasFelled() {
        Scenario scenario = matchup("Venusaur:100:Leech Seed", "Snorlax:100:Splash/Mew:100:Splash");
        scenario.teams[Player][0].hp = 100;
        poisonOnItsLastHp(scenario.teams[Rival][0]);
        QCOMPARE(playedThrough(scenario, {"Leech Seed/Splash"}).state.sides[Player].member().hp, 132);
    }

    void theSleepClauseCountsOnlyTheFoesDoing() {
        Scenario scenario = matchup("Parasect:5:Spore|Splash", "Chansey:100:Rest|Splash/Tauros:100:Splash");
        scenario.teams[Rival][0].hp = 100;
        const QStringList twoSpores{"Spore/Splash", "Spore/2"};
        QCOMPARE(eventsOf(playedThrough(scenario, twoSpores)), "fail sleep switch sleep");
        scenario.clauses[SleepClause] = true;
        QCOMPARE(eventsOf(playedThrough(scenario, twoSpores)), "fail sleep switch fail");
        QCOMPARE(eventsOf(playedThrough(scenario, {"Splash/Rest", "Spore/2"})),
                 "sleep heal fail switch sleep");
    }

    void theFreezeClauseAllowsOne() {
        Scenario scenario = matchup("Jynx:2:Ice Punch", "Chansey:100:Splash/Tauros:100:Splash");
        scenario.teams[Rival][1].status = Status::Freeze;
        const QStringList turns(24, "Ice Punch/Splash");
        VERIFY_CONTAINS(eventsOf(playedThrough(scenario, turns)), "freeze");
        scenario.clauses[FreezeClause] = true;
        QVERIFY(!eventsOf(playedThrough(scenario, turns)).contains("freeze"));
        QVERIFY(fromText(writeScenario({findKind("battle"), scenario})).as<Scenario>() == scenario);
    }

    void onlyAFullPastedTeamTurnsTheClausesOn() {
        const QByteArray five = QByteArray("Mew\n- Surf\n\n").repeated(5);
        QCOMPARE(fromText(five).as<Scenario>().clauses, (Clauses{false, false}));
        QCOMPARE(fromText(five + "Tauros\n- Surf\n").as<Scenario>().clauses, (Clauses{true, true}));
    }

    void setsSuitTheLevel() {
        VERIFY_CONTAINS(movesOf("Snorlax", 100), "Body Slam");
        VERIFY_CONTAINS(movesOf("Snorlax", 40), "Body Slam");
        QCOMPARE(movesOf("Charmander", 12), "Ember|Scratch|Growl");
        VERIFY_CONTAINS(movesOf("Mewtwo", 5), "Disable");
        for (const DataRow& set : readDataFile("sets"))
            QCOMPARE(movesOf(set["species"], 100), set["moves"]);
        for (const Species& species : allSpecies())
            QVERIFY2(!movesOf(species.name, 1).isEmpty(), qPrintable(species.name));
    }
};

PLAYBENCH_SUITE(BattleCartridgeTest)

} // namespace playbench::test

#include "battle_cartridge_test.moc"
