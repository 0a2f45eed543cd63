#include "core/battle/search/matrix_game.h"
#include "core/battle/search/odds.h"
#include "core/battle/search/policy.h"
#include "core/battle/tables/search_tables.h"
#include "tests/support/duels.h"
#include "tests/support/matchups.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {
namespace {

using namespace battle;
using battle::Advice;

Advice adviceOn(const Scenario& scenario, Policy rival, int iterations, int threads = 0) {
    const Replay played = replay(scenario);
    return battle::advise({played.setup, played.state, Player, rival, iterations, 1, true}, threads);
}

Odds oddsOf(Scenario scenario, std::array<Policy, 2> plays, int battles, int thinking, int threads = 0) {
    scenario.thinking = thinking;
    const Replay played = replay(scenario);
    return simulate(played.setup, played.state, {plays, 1, battles, {}, threads});
}

std::vector<double> figuresOf(const Advice& advice) {
    std::vector<double> figures;
    for (const battle::Option& option : advice.options)
        figures.insert(figures.end(), {option.chance, option.share});
    return figures;
}

/// Of 20 battles in which the player keeps to its first move, those where the rival switches in time.
int switchesWithin(Scenario scenario, int turns) {
    scenario.plays[Rival] = Policy::Expert;
    scenario.thinking = 3'000;
    int switches = 0;
    for (scenario.seed = 1; scenario.seed <= 20; ++scenario.seed) {
        Scenario played = scenario;
        while (played.turns.size() < turns &&
               (played.turns.isEmpty() || played.turns.last().orders[Rival].member == 0))
            played = takeTurn(played, {Choice::Move});
        switches += played.turns.last().orders[Rival].member > 0 ? 1 : 0;
    }
    return switches;
}

} // namespace

class BattleSearchTest : public QObject {
    Q_OBJECT

private slots:
    void theResultIsTheSameOnAnyNumberOfThreads() {
        const Scenario league = example("battle-league").as<Scenario>();
        QCOMPARE(figuresOf(adviceOn(league, Policy::Expert, 50'000, 1)),
                 figuresOf(adviceOn(league, Policy::Expert, 50'000, 3)));
        const Scenario duel = example("battle-starters").as<Scenario>();
        QVERIFY(oddsOf(duel, {Policy::Expert, Policy::Expert}, 9, 100, 1) ==
                oddsOf(duel, {Policy::Expert, Policy::Expert}, 9, 100, 4));
    }

    void aOneTurnBattleGetsItsExactChances() {
        // Whoever lands a hit wins, and the rival cannot miss.
        Scenario scenario = matchup("Jolteon:100:Thunder|Swift|Splash", "Slowpoke:100:Swift");
        scenario.teams[Player][0].hp = scenario.teams[Rival][0].hp = 1;
        for (const Policy rival : {Policy::Random, Policy::Smart, Policy::Expert}) {
            const Advice advice = adviceOn(scenario, rival, 20'000);
            QVERIFY(std::abs(advice.options[0].chance - (178.0 / 256)) < 0.001);
            QVERIFY(advice.options[1].chance > 0.999 && advice.options[2].chance < 0.001);
            QCOMPARE(advice.options[1].share, 1.0);
        }
    }

    void aMoveIsNotBlamedForTheOthersInItsSet() {
        Scenario scenario = matchup("Dragonite:100:Wrap|Agility|Hyper Beam|Blizzard",
                                    "Chansey:100:Ice Beam|Thunderbolt|Thunder Wave|Soft-Boiled");
        const double won = oddsOf(scenario, {Policy::Expert, Policy::Smart}, 40, 500).winChance();
        scenario.plays[Rival] = Policy::Smart;
        const Replay position = replay(scenario);
        const double advised =
            battle::adviceFor(scenario, position.setup, position.state, 400, 0, {}).chance();
        // Smart wins 15% of these.
        QVERIFY2(won > 0.6 && advised > 0.62, qPrintable(QString("%1 %2").arg(won).arg(advised)));
    }

    void aDuelOfPlainAttacksGetsItsExactChance() {
        Random random(5);
        for (int count = 0; count < 6;) {
            const Scenario duel = plainDuel(random, 20);
            if (const double exact = ExactDuel(duel).chance(); exact > 0.05 && exact < 0.95) {
                QVERIFY2(std::abs(openingAdvice(duel).chance() - exact) < 0.01,
                         qPrintable(QString::number(exact)));
                ++count;
            }
        }
    }

    void twoThatAreParalysedTakeTurnsToMiss() {
        Scenario scenario = matchup("Jolteon:100:Thunderbolt|Thunder Wave", "Snorlax:100:Body Slam");
        scenario.plays[Rival] = Policy::Expert;
        for (Team& team : scenario.teams) {
            team[0].hp = 10;
            team[0].status = Status::Paralysis;
        }
        const double lands = 193.0 / 256 * 255 / 256;
        const Advice advice = openingAdvice(scenario);
        QVERIFY(std::abs(advice.chance() - (lands / (1 - ((1 - lands) * (1 - lands))))) < 0.001);
        QCOMPARE(advice.doubt(), 0.0);
    }

    /// With one move each there is nothing to decide, so the engine's own battles give the answer.
    void theSolverAgreesWithPlayingItOut() {
        Scenario sleeper = matchup("Starmie:30:Psybeam", "Jolteon:36:Pin Missile");
        sleeper.teams[Player][0].hp = 40;
        sleeper.teams[Rival][0].status = Status::Sleep;
        for (const Scenario& scenario :
             {sleeper, matchup("Dragonite:30:Wrap", "Tauros:22:Body Slam"),
              matchup("Nidoking:42:Thrash", "Beedrill:40:Twineedle"),
              matchup("Snorlax:30:Hyper Beam", "Dodrio:38:Fly"),
              matchup("Chansey:16:Bide", "Tauros:10:Stomp"), matchup("Chansey:22:Counter", "Tauros:25:Stomp"),
              matchup("Pikachu:20:Thunderbolt", "Machop:22:Karate Chop/Pidgey:18:Gust")}) {
            const double solved = openingAdvice(scenario, 2'000).chance();
            const double won = oddsOf(scenario, {Policy::Random, Policy::Random}, 10'000, 1).winChance();
            QVERIFY2(
                won > 0.05 && won < 0.95 && std::abs(solved - won) < 0.02,
                qPrintable(QString("%1 %2 %3").arg(scenario.teams[Player][0].species).arg(solved).arg(won)));
        }
    }

    void aStallIsLostByRunningOutOfPp() {
        // The healer cannot hurt a Ghost, and would last for ever if its PP did.
        Scenario scenario = matchup("Gengar:100:Seismic Toss", "Chansey:100:Soft-Boiled");
        scenario.plays[Rival] = Policy::Expert;
        scenario.teams[Rival][0].moves[0].ppLeft = 5;
        QVERIFY(openingAdvice(scenario, 400).chance() > 0.95);
    }

    void aMirrorIsEvenAndShowsWhatIsNotSettled() {
        const QString starmie = "Starmie:100:Psychic|Blizzard|Thunder Wave|Recover";
        Scenario scenario = matchup(starmie, starmie);
        scenario.plays[Rival] = Policy::Expert;
        scenario.thinking = 200;
        const Table advice = tableOf({findKind("battle"), scenario}, "advice");
        const Table matchups = tableOf({findKind("battle"), scenario}, "matchups");
        const double chance = matchups.cell(0, "win_chance").as<Chance>()->value;
        QVERIFY(std::abs(chance - 0.5) < 0.02);
        QCOMPARE(chance, openingAdvice(scenario, scenario.thinking).chance());
        QVERIFY(!matchups.cell(0, "win_low").as<Chance>());
        QVERIFY(advice.cell(0, "win_high").as<Chance>()->value >
                advice.cell(0, "win_chance").as<Chance>()->value);
    }

    void theExpertChoosesAlikeFromEitherSeat() {
        const QString slowbro = "Slowbro:100:Amnesia|Surf|Thunder Wave|Rest";
        const Scenario scenario = matchup(slowbro, slowbro);
        QVERIFY(oddsOf(scenario, {Policy::Expert, Policy::Smart}, 6, 1'000).playerWins >= 5);
        QVERIFY(oddsOf(scenario, {Policy::Smart, Policy::Expert}, 6, 1'000).rivalWins >= 5);
    }

    void aRivalThatIsLostStillPunishesABlunder() {
        Scenario scenario = matchup("Jolteon:100:Splash|Swift", "Snorlax:100:Splash|Swift");
        scenario.teams[Player][0].hp = scenario.teams[Rival][0].hp = 1;
        scenario.plays[Rival] = Policy::Expert;
        const Advice advice = openingAdvice(scenario);
        QVERIFY(advice.options[0].chance < 0.01 && advice.options[1].chance > 0.99);
    }

    void aGameWithNoSafeChoiceIsMixed() {
        // The third row and column are worse than the others, whatever they meet.
        const auto mixes = equilibriumOf({{3, 3}, {{{0.9F, 0.1F, 1}, {0.3F, 0.5F, 1}, {0.2F, 0, 0.9F}}}});
        QVERIFY(std::abs(mixes[0][0] - 0.2F) < 1e-5F && std::abs(mixes[0][1] - 0.8F) < 1e-5F);
        QVERIFY(std::abs(mixes[1][0] - 0.4F) < 1e-5F && std::abs(mixes[1][1] - 0.6F) < 1e-5F);
    }

    void oneThatCannotMoveStaysOrSwitches() {
        Scenario scenario = matchup("Chansey:100:Ice Beam|Soft-Boiled/Tauros:100:Body Slam",
                                    "Cloyster:100:Clamp/Onix:100:Bind");
        scenario.thinking = 100;
        const Replay start = replay(scenario);
        std::array states{start.state, start.state, start.state};
        states[0].sides[Player].member().status = Status::Freeze;
        states[1].sides[Player].fighter.recharging = true;
        states[2].sides[Rival].fighter.lock = Lock::Trapping;
        states[2].sides[Rival].fighter.lockedMove = states[2].sides[Rival].fighter.moves[0];
        states[2].sides[Rival].fighter.lockTurns = 1;
        QStringList offered;
        for (const State& state : states) {
            const Table table = adviceTable(scenario, {.setup = start.setup, .state = state}, {});
            for (qint64 row = 0; row < table.rowCount; ++row)
                offered << fixedText(table.cell(row, "move")) + fixedText(table.cell(row, "switch"));
        }
        QCOMPARE(offered.join(' '), "Stay Tauros Stay Stay Tauros");
    }

    void theExpertLeavesAHopelessMatchup() {
        const int zapdos =
            switchesWithin(matchup("Rhydon:100:Earthquake|Rock Slide|Body Slam|Substitute",
                                   "Zapdos:100:Thunderbolt|Drill Peck|Thunder "
                                   "Wave|Agility/Starmie:100:Surf|Psychic|Thunder Wave|Recover"),
                           2);
        Scenario frozen = matchup("Snorlax:100:Amnesia|Blizzard|Reflect|Rest",
                                  "Chansey:100:Seismic Toss|Soft-Boiled/Tauros:100:Body Slam|Hyper "
                                  "Beam/Alakazam:100:Psychic|Recover");
        frozen.teams[Rival][0].status = Status::Freeze;
        const int chansey = switchesWithin(frozen, 2);
        QVERIFY2(zapdos >= 17 && chansey >= 17, qPrintable(QString("%1 %2").arg(zapdos).arg(chansey)));
    }

    void theExpertBeatsSmart() {
        Scenario scenario = example("battle-league").as<Scenario>();
        scenario.teams[Rival] = scenario.teams[Player];
        QVERIFY(oddsOf(scenario, {Policy::Smart, Policy::Expert}, 30, 200).rivalWins >= 20);
    }

    void theRivalMixesAndNeverSeesThePlayersChoice() {
        Scenario scenario =
            example("battle-league", {{"rivalPlays", "expert"}, {"thinking", "300"}}).as<Scenario>();
        QSet<QString> choices;
        for (scenario.seed = 1; scenario.seed <= 12; ++scenario.seed) {
            const Order answer = takeTurn(scenario, {Choice::Move, 0}).turns.first().orders[Rival];
            QVERIFY(takeTurn(scenario, {Choice::Switch, 4}).turns.first().orders[Rival] == answer);
            choices << answer.move + QString::number(answer.member);
        }
        QVERIFY(choices.size() > 1);
    }

    void theSearchCannotSeeWhenASleeperWakes() {
        const Replay played = replay(matchup("Tauros:100:Body Slam|Hyper Beam", "Snorlax:100:Body Slam"));
        const auto adviceIfItSleepsFor = [&played](quint8 turns) {
            State state = played.state;
            Member& sleeper = state.sides[Rival].member();
            sleeper.status = Status::Sleep;
            sleeper.sleepLength = sleeper.sleepTurns = turns;
            return figuresOf(battle::advise({played.setup, state, Player, Policy::Smart, 500}));
        };
        QCOMPARE(adviceIfItSleepsFor(1), adviceIfItSleepsFor(7));
    }

    void adviceIsOfEveryOpenChoiceInAnyPosition() {
        Random random(3);
        for (int trial = 0; trial < 40; ++trial) {
            const Replay played = replay(variedBattle(random));
            for (State state = played.state; outcomeOf(state) == Outcome::Ongoing && state.turn < 15;) {
                const Advice advice =
                    battle::advise({played.setup, state, Player, static_cast<Policy>(trial % 4),
                                    random.between(1, 40), 1, true});
                const int moves = mustStay(state, Player) ? 1 : moveChoices(state, Player).count;
                QCOMPARE(std::ssize(advice.options), std::max(1, moves + switchChoices(state, Player).count));
                double shares = 0;
                for (const battle::Option& option : advice.options) {
                    QVERIFY(option.chance >= 0 && option.chance <= 1);
                    shares += option.share;
                }
                QVERIFY(std::abs(shares - 1) < 1e-6);
                play(played.setup, state,
                     {drawFrom(advice.options, random),
                      choose(played.setup, state, Rival, Policy::Random, random)},
                     random);
            }
        }
    }

    void matchupsPairEveryMember() {
        const Table table = tableOf(example("battle-league", {{"thinking", "50"}}), "matchups");
        QCOMPARE(table.rowCount, 36);
        const qint64 rhydonAndZapdos = (4 * 6) + 3;
        QCOMPARE(fixedText(CellList{table.cell(rhydonAndZapdos, "player_move"),
                                    table.cell(rhydonAndZapdos, "rival_move")}),
                 "Rock Slide; Drill Peck");
        QVERIFY(table.cell(rhydonAndZapdos, "win_chance").as<Chance>()->value > 0.9);
    }
};

PLAYBENCH_SUITE(BattleSearchTest)

} // namespace playbench::test

#include "battle_search_test.moc"
