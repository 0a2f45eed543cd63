#include "core/battle/import/showdown.h"
#include "core/battle/rules/forecast.h"
#include "core/battle/rules/replay.h"
#include "core/battle/search/odds.h"
#include "core/battle/search/policy.h"
#include "tests/support/matchups.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {
namespace {

using namespace battle;

Odds oddsOf(const Scenario& scenario, qint64 battles, int threads = 0) {
    const Replay played = replay(scenario);
    return simulate(played.setup, played.state, {scenario.plays, scenario.seed, battles, {}, threads});
}

/// Every miss, critical hit, roll and number of hits, one after another.
double knockoutByEnumeration(const Replay& played, int hp, int uses) {
    if (hp <= 0 || uses == 0)
        return hp <= 0 ? 1 : 0;
    const MoveData& move = played.setup.moves[played.state.sides[Player].fighter.moves[0]];
    const double hit = hitChance(played.state, Player, move) / 256.0;
    const double critical = criticalChance(played.state.sides[Player].fighter, move) / 256.0;
    const QList<int> counts = move.effect != Effect::MultiHit ? QList{1}
                              : move.amount > 0               ? QList{2}
                                                              : QList{2, 2, 2, 3, 3, 3, 4, 5};
    double chance = (1 - hit) * knockoutByEnumeration(played, hp, uses - 1);
    for (const bool isCritical : {false, true}) {
        const DamageSteps steps = damageSteps(played.setup, played.state, Player, move, isCritical);
        for (int roll = 217; roll <= 255; ++roll)
            for (const int count : counts)
                chance += hit * (isCritical ? critical : 1 - critical) / 39 /
                          static_cast<double>(counts.size()) *
                          knockoutByEnumeration(played, hp - steps.rolled(roll) * count, uses - 1);
    }
    return chance;
}

Scenario randomBattle(Random& random) {
    Scenario scenario{.rules = Rules::Gen1,
                      .seed = static_cast<quint32>(random.next()),
                      .plays = {Policy::Random, static_cast<Policy>(random.between(1, 2))}};
    for (Team& team : scenario.teams) {
        for (int count = random.between(1, 3); count > 0; --count) {
            team << Pokemon{.species = allSpecies()[random.below(151)].name,
                            .level = random.between(1, 100),
                            .status = static_cast<Status>(random.below(4) == 0 ? random.below(7) : 0)};
            for (int slot = random.between(1, 4); slot > 0; --slot) {
                team.last().moves << slotFor(allMoves()[random.below(165)], Rules::Gen1);
                team.last().moves.last().ppLeft = random.below(6);
            }
        }
    }
    return scenario;
}

} // namespace

class BattleGen1Test : public QObject {
    Q_OBJECT

    static void compareWithShowdown(const QString& path, size_t expectedRows) {
        const std::vector<DataRow> rows = rowsOf(bytesOf(path));
        QCOMPARE(rows.size(), expectedRows);
        double widest = 0;
        for (const DataRow& row : rows) {
            const Odds odds = oddsOf(matchup(row), 20'000);
            const auto gap = [&](qint64 ours, const QString& column) {
                return std::abs(static_cast<double>(ours) / 200 -
                                row[column].toDouble() * 100 / row["battles"].toDouble());
            };
            const double worst = std::max({gap(odds.playerWins, "player_wins"),
                                           gap(odds.rivalWins, "rival_wins"), gap(odds.ties, "ties")});
            const double turns = static_cast<double>(odds.turns) / 20'000;
            const QByteArray text = QString("%1: wins %2, off by %3 points; %4 turns, not %5")
                                        .arg(row["player"])
                                        .arg(odds.winChance())
                                        .arg(worst)
                                        .arg(turns)
                                        .arg(row["mean_turns"])
                                        .toUtf8();
            [&] {
                QVERIFY2(worst <= 4.5 && std::abs(turns / row["mean_turns"].toDouble() - 1) < 0.08, text);
            }();
            widest = std::max(widest, worst);
        }
        qInfo("The widest gap is %.1f points.", widest);
    }

private slots:
    void stats() {
        Pokemon tauros{.species = "Tauros"};
        QCOMPARE(maxHpOf(tauros, Rules::Gen1), 353);
        QCOMPARE(statOf(tauros, Stat::Speed), 318);
        tauros.dvs = {15, 14, 15, 14};
        tauros.statExp.fill(0);
        QCOMPARE(maxHpOf(tauros, Rules::Gen1), 280);
    }

    void theCartridgesTypeOrderMattersOnlyWhereItIsKnownTo() {
        QStringList cases;
        const TypeChart chart;
        for (const Species& species : allSpecies())
            for (int index = 0; index < typeCount; ++index)
                if (const auto type = static_cast<Type>(index);
                    chart.inTableOrder(type, species.types) != species.types &&
                    chart.hundredths(type, species.types) == 100 &&
                    chart.tenths(type, species.types[0]) != 10)
                    cases << typeTokens()[index].id + (' ' + species.name);
        QCOMPARE(cases.join(", "), "Poison Weedle, Poison Kakuna, Poison Beedrill, Grass Nidoqueen, Grass "
                                   "Nidoking, Bug Zubat, Bug Golbat, Poison Venonat, "
                                   "Poison Venomoth, Fire Dewgong, Fire Cloyster, Fighting Jynx, Fire "
                                   "Lapras, Fighting Aerodactyl, Fighting Articuno, Electric Dragonite");
    }

    void referenceDamage() {
        const std::vector<DataRow> rows =
            rowsOf(bytesOf(PLAYBENCH_SOURCE_DIR "/tests/fixtures/battle/damage.csv"));
        QCOMPARE(rows.size(), 1500U);
        for (const DataRow& row : rows) {
            const Scenario scenario =
                matchup(row["attacker"] + ':' + row["attacker_level"] + ':' + row["move"],
                        row["defender"] + ':' + row["defender_level"] + ":Splash");
            const Table table = tableOf({findKind("battle"), scenario}, "damage");
            const QString prefix = row["critical"] == "1" ? "critical_" : "";
            QCOMPARE(row["move"] +
                         fixedText(CellList{table.cell(0, prefix + "min"), table.cell(0, prefix + "max"),
                                            table.cell(0, "defender_hp")}),
                     row["move"] + row["min"] + "; " + row["max"] + "; " + row["defender_hp"]);
        }
    }

    void onlyPlainMovesArePlain() {
        for (const DataRow& row :
             rowsOf(bytesOf(PLAYBENCH_SOURCE_DIR "/tests/fixtures/battle/move-classes.csv"))) {
            const MoveData& move = (*findMove(row["move"]))->data;
            QVERIFY2((move.effect == Effect::Plain && move.priority == 0) == (row["class"] == "plain"),
                     qPrintable(row["move"]));
            QVERIFY2((move.chance > 0) == !row["side_effect_percent"].isEmpty() &&
                         move.accuracy == row["accuracy"].toInt(),
                     qPrintable(row["move"]));
        }
    }

    void referenceOdds() { compareWithShowdown(PLAYBENCH_SOURCE_DIR "/tests/fixtures/battle/odds.csv", 40); }

    void hardMovesAndTeamsMatchShowdown() {
        compareWithShowdown(PLAYBENCH_SOURCE_DIR "/tests/fixtures/showdown_odds.csv", 19);
    }

    void knockoutsMatchEnumeration() {
        for (const char* attacker :
             {"Persian:40:Slash", "Fearow:50:Fury Attack", "Hitmonlee:30:Double Kick", "Zapdos:40:Thunder"}) {
            const Replay played = replay(matchup(attacker, "Clefairy:35:Pound"));
            const std::vector<double> chances = knockoutChances(played.setup, played.state, Player,
                                                                played.state.sides[Player].fighter.moves[0]);
            for (const int uses : {1, 2})
                QVERIFY2(std::abs(chances[uses - 1] -
                                  knockoutByEnumeration(played, played.state.sides[Rival].member().hp,
                                                        uses)) < 1e-9,
                         attacker);
            QVERIFY2(chances[1] > 0.001 && chances[1] < 0.999, attacker);
        }
    }

    void anExplosionHappensOnce() {
        const Replay played = replay(matchup("Snorlax:100:Self-Destruct", "Alakazam:100:Growl"));
        const Replay walled = replay(matchup("Exeggutor:100:Explosion", "Rhydon:100:Growl"));
        const auto chances = [](const Replay& position) {
            return knockoutChances(position.setup, position.state, Player,
                                   position.state.sides[Player].fighter.moves[0]);
        };
        QVERIFY(chances(played).front() > 0.5);
        QCOMPARE(chances(played), std::vector(knockoutUses, chances(played).front()));
        QCOMPARE(chances(walled).back(), 0.0);
    }

    void knockoutsMatchTheEngine() {
        for (const char* attacker : {"Persian:30:Slash", "Beedrill:40:Pin Missile", "Alakazam:50:Psywave",
                                     "Seaking:50:Horn Drill", "Dratini:20:Dragon Rage"}) {
            const Replay played = replay(matchup(attacker, "Clefairy:35:Pound"));
            int knockouts = 0;
            Random random(1);
            for (int trial = 0; trial < 10'000; ++trial) {
                State state = played.state;
                for (int use = 0; use < 4 && outcomeOf(state) == Outcome::Ongoing; ++use)
                    play(played.setup, state, {Choice{Choice::Move}, Choice()}, random);
                knockouts += outcomeOf(state) == Outcome::PlayerWins;
            }
            QVERIFY2(std::abs(knockouts / 1e4 -
                              knockoutChances(played.setup, played.state, Player,
                                              played.state.sides[Player].fighter.moves[0])[3]) < 0.02,
                     attacker);
        }
    }

    void recoilIsOfTheHpReallyRemoved() {
        const Replay played =
            replay(takeTurn(matchup("Tauros:100:Double-Edge", "Magikarp:5:Splash"), {Choice::Move}));
        QCOMPARE(played.state.sides[Player].member().hp, 353 - played.setup.teams[Rival][0].maxHp / 4);
    }

    void everyBattleStaysInRangeAndEnds() {
        Random random(6);
        for (int trial = 0; trial < 3'000; ++trial) {
            const Scenario scenario = randomBattle(random);
            const battle::Setup setup = makeSetup(scenario);
            State state = initialState(scenario, setup);
            for (int step = 0; outcomeOf(state) == Outcome::Ongoing; ++step) {
                QVERIFY(step < maxTurns + 2 * maxTeam);
                const Choices bench = switchChoices(state, Player);
                const Choice player = bench.count > 0 && random.below(6) == 0
                                          ? bench.items[0]
                                          : choose(setup, state, Player, Policy::Random, random);
                play(setup, state, {player, choose(setup, state, Rival, scenario.plays[Rival], random)},
                     random);
                for (const Side side : bothSides) {
                    const SideState& own = state.sides[side];
                    const Build& build = activeBuild(setup, state, side);
                    QVERIFY(own.member().hp >= 0 && own.member().hp <= build.maxHp);
                    QVERIFY(std::ranges::equal(own.member().pp, build.maxPp, std::less_equal()));
                    QVERIFY(own.standing == std::ranges::count_if(own.members, [](const Member& member) {
                                return member.hp > 0;
                            }));
                }
            }
        }
    }

    void aSavedBattleReplaysIdentically() {
        Random random(7);
        for (int trial = 0; trial < 150; ++trial) {
            Scenario scenario = randomBattle(random);
            for (Replay played = replay(scenario);
                 outcomeOf(played.state) == Outcome::Ongoing && played.state.turn < 25;
                 played = replay(scenario))
                scenario =
                    takeTurn(scenario, choose(played.setup, played.state, Player, Policy::Random, random));
            const AnyScenario reopened = fromText(writeScenario({findKind("battle"), scenario}));
            QCOMPARE(codesOf(problemsOf(reopened)), QStringList());
            QVERIFY(reopened.as<Scenario>() == scenario &&
                    replay(reopened.as<Scenario>()).state == replay(scenario).state);
        }
    }

    void oddsAreTheSameOnAnyNumberOfThreads() {
        const Scenario scenario = example("battle-starters").as<Scenario>();
        QVERIFY(oddsOf(scenario, 5'001, 1) == oddsOf(scenario, 5'001, 7));
        QCOMPARE(oddsOf(scenario, 5'001, 7).battles, 5'001);
    }

    void smartBeatsRandomInMirrorMatches() {
        double total = 0;
        for (const char* name : {"battle-league", "battle-journey"}) {
            for (const Side side : bothSides) {
                Scenario scenario = example(name).as<Scenario>();
                scenario.teams[other(side)] = scenario.teams[side];
                scenario.plays = {Policy::Random, Policy::Smart};
                total += static_cast<double>(oddsOf(scenario, 2'000).rivalWins) / 8'000;
            }
        }
        qInfo("Smart wins %.1f%%.", total * 100);
        QVERIFY(total >= 0.8);
    }

    void hitsToKnockOut() {
        // Chansey has 703 HP.
        const Table table =
            tableOf(must(loadScenario({{"a.txt", "Mew\n- Seismic Toss\n- Psywave\n- Super Fang\n- Growl\n"},
                                       {"b.txt", "Chansey\n- Dragon Rage\n"}})),
                    "damage");
        QCOMPARE(lookUp(table, "move", "Seismic Toss", "max_share"), "0.142248");
        QCOMPARE(lookUp(table, "move", "Seismic Toss", "most_hits"), "8");
        QCOMPARE(lookUp(table, "move", "Psywave", "fewest_hits"), "5");
        QCOMPARE(lookUp(table, "move", "Psywave", "most_hits"), "703");
        QCOMPARE(lookUp(table, "move", "Super Fang", "fewest_hits"), "");
        QCOMPARE(lookUp(table, "move", "Growl", "min_share"), "");
    }

    void itemsAndAbilitiesAreNotDroppedSilently() {
        QCOMPARE(codesOf(parseTeam({"a", "Mew @ Leftovers\nAbility: Synchronize\n- Surf"}).problems()),
                 QStringList(2, "later-games"));
        QVERIFY(parseTeam({"a", "Mew @ \nAbility: No Ability\n- Surf"}).problems().empty());
    }

    void aTeamMayHaveATitleAndANote() {
        const Result<Team> team =
            parseTeam({"a", "Gen 1 OU\n\nTauros\n- Body Slam\n\nMr Mime\n\nHave fun (really)\n"});
        QCOMPARE(team->size(), 2);
        QCOMPARE(codesOf(team.problems()).count("skipped-line"), 2);
        for (const char* mistyped :
             {"Mew\n- Surf\n\nMr Mine", "Mew\n- Surf\n\nIron Valiant\n- Surf",
              "Mew\n- Surf\n\nIron Hands\nTera Type: Grass\n- Cut", "Mew\n- Surf\n\nBig Bull (Taurus)"})
            VERIFY_CONTAINS(errorsOf(tryText(mistyped)), "line 4: There is no species");
    }

    void aMistypedMoveInATurnIsBadInput() {
        VERIFY_CONTAINS(errorsOf(tryText(scenarioText("battle", R"("rules": "gen1",
            "player": [{"species": "Charmander", "moves": ["Scratch", "Ember"]}], "rival": [{"species": "Mew"}],
            "turns": [{"player": {"move": "Embr"}}])"))),
                        "Did you mean “Ember”?");
    }

    void showdownText() {
        const AnyScenario battle = must(
            loadScenario({{"a.txt", "=== [gen1ou] Mine ===\n\nBull (Tauros) (M) @  \nAbility: none  \nLevel: "
                                    "50\nEVs: 252 HP / 252 Spe\n"
                                    "Serious Nature\nIVs: 2 Atk\n- Hi Jump Kick  \n\nnidoran♂\n- Leer\n"},
                          {"b.txt", "Farfetch'd\n- ViceGrip\n"}}));
        const Team team = battle.as<Scenario>().teams[Player];
        QCOMPARE(team[0].name() + team[1].name(), "BullNidoran-M");
        QCOMPARE(statOf(team[0], Stat::Attack), 106);
        QCOMPARE(team[1].statExp, Pokemon().statExp);
        QVERIFY(*parseTeam({"copy", formatTeam(team)}) == team);
        VERIFY_CONTAINS(errorsOf(tryText("Pikchu\n- Surf")),
                        "line 1: There is no species “Pikchu” in the first games. Did you mean “Pikachu”?");
        VERIFY_CONTAINS(errorsOf(tryText("Mew\nLevel: 101\n- Surf")), "line 2: “101”");
        VERIFY_CONTAINS(errorsOf(tryText("Mew\n- Surf\n- Cut\n- Fly\n- Dig\n- Bide")),
                        "line 6: Too many moves");
    }
};

PLAYBENCH_SUITE(BattleGen1Test)

} // namespace playbench::test

#include "battle_gen1_test.moc"
