#include "core/battle/model/edits.h"
#include "core/battle/model/pokemon.h"
#include "core/battle/rules/replay.h"
#include "core/common/csv.h"
#include "core/scenario/envelope.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace playbench::test {

using namespace battle;

/// Showdown's replays.
class BattleReplayTest : public QObject {
    Q_OBJECT

    static QByteArray logOf(const QString& name = "forfeit") {
        return importFixture("replay/" + name + ".log").bytes;
    }
    static Scenario gameOf(const QByteArray& log, const Settings& settings = {}) {
        return fromText(log, {.settings = settings}).as<Scenario>();
    }
    static QString movesOf(const Pokemon& pokemon) {
        QStringList names;
        for (const MoveSlot& move : pokemon.moves)
            names << move.name + (move.isGuess ? "?" : "");
        return names.join('|');
    }
    static QByteArray anasTeam() {
        return "Gengar\n- Hypnosis\n\nCloyster\n- Surf\n- Hyper Beam\n- Clamp\n\nTauros\nIVs: 2 HP / 28 "
               "Atk\n- Fire Blast\n- Stomp\n";
    }

private slots:
    void positionsAreThoseThatShowdownHad_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isExact");
        QTest::newRow("percent") << "sim-39" << false;
        QTest::newRow("exact") << "sim-60" << true;
    }
    void positionsAreThoseThatShowdownHad() {
        QFETCH(const QString, name);
        QFETCH(const bool, isExact);
        const QMap<QString, QString> statuses{{"par", "paralysis"}, {"slp", "sleep"}, {"psn", "poison"},
                                              {"tox", "toxic"},     {"brn", "burn"},  {"frz", "freeze"}};
        const AnyScenario game = fromText(logOf(name));
        const std::vector<DataRow> truth =
            rowsOf(bytesOf(PLAYBENCH_SOURCE_DIR "/tests/fixtures/battle/" + name + ".csv"));
        const std::vector<DataRow> rows = rowsOf(toCsv(tableOf(game, "positions")));
        QCOMPARE(rows.size(), truth.size());
        for (size_t index = 0; index < rows.size(); ++index) {
            for (const QString column : {"turn", "side", "species", "max_hp"})
                QCOMPARE(rows[index][column], truth[index][column]);
            QCOMPARE(rows[index]["status"], statuses.value(truth[index]["status"]));
            QVERIFY(std::abs(rows[index]["hp"].toInt() - truth[index]["hp"].toInt()) <=
                    (isExact ? 0 : truth[index]["max_hp"].toInt() / 100));
        }
        QVERIFY(outcomeOf(replay(game.as<Scenario>()).state) != Outcome::Ongoing);
        QVERIFY(fromText(writeScenario(game)).as<Scenario>() == game.as<Scenario>());
    }

    void jsonAndPagesHoldTheSameGame() {
        const QString log = logOf();
        for (const QByteArray& text :
             {QJsonDocument(QJsonObject{{"format", "[Gen 1] OU"}, {"log", log}}).toJson(),
              QJsonDocument(QJsonObject{{"log", QJsonArray::fromStringList(log.split('\n'))}}).toJson(),
              "<!DOCTYPE html>\n<title>Ana vs. Bo</title>\n<script type=\"text/plain\" "
              "class=\"battle-log-data\">" +
                  logOf().replace("/", "\\/") + "</script>",
              QByteArray("|c|Eva|hello\n").repeated(1'000) + logOf()})
            QVERIFY(gameOf(text) == gameOf(logOf()));
    }

    void whatWasNeverShownIsGuessed() {
        const AnyScenario opened = fromText(logOf());
        const auto& game = opened.as<Scenario>();
        QCOMPARE(codesOf(opened.notes), QStringList{"guesses"});
        QCOMPARE(game.players[Player] + game.players[Rival], "AnaBo");
        QCOMPARE(game.teams[Player][0].nickname + movesOf(game.teams[Player][0]),
                 "ToroStomp|Body Slam?|Hyper Beam?|Blizzard?");
        QCOMPARE(game.teams[Rival][0].level, 90);
        QVERIFY(game.teams[Player].size() == 3 && !game.teams[Player][1].isGuess &&
                game.teams[Player][2].isGuess);
        QVERIFY(game.clauses[SleepClause] && !game.clauses[FreezeClause]);
        QVERIFY(game.turns[1].orders[Player].isUnseen && !game.turns[1].orders[Rival].isUnseen);
        VERIFY_CONTAINS(QString(writeScenario(opened)), "\"version\": 2");
    }

    void stagesAndTrapsAreFollowed() {
        const Replay played = replay(gameOf(logOf()));
        QCOMPARE(played.decisions[2].state.sides[Player].fighter.stage(Stat::Special), -1);
        QCOMPARE(played.decisions[4].state.sides[Player].fighter.lock, Lock::Trapping);
        QCOMPARE(played.decisions[5].state.sides[Player].fighter.lock, Lock::None);
        QCOMPARE(played.state.sides[Rival].members[0].pp[2], 8 - 3);
    }

    void anExactMaximumIsKept() {
        const Scenario game = gameOf(logOf().replace("Zapdos|100/100", "Zapdos|341/341"));
        QCOMPARE(replay(game).state.sides[Rival].member().hp, 341);
        QCOMPARE(maxHpOf(game.teams[Rival][1], Rules::Gen1), 341);
    }

    void forfeitsAndTimeoutsEndTheGame() {
        const Replay forfeit = replay(gameOf(logOf()));
        QCOMPARE(resultOf(forfeit), Outcome::PlayerWins);
        QCOMPARE(narrate(forfeit.setup, forfeit.events.back()).english(), "The rival forfeits.");
        for (const QString you : {"bo", "p2", "2"}) {
            const Replay timeout =
                replay(gameOf(logOf().replace("forfeited", "lost due to inactivity"), {{"you", you}}));
            QCOMPARE(timeout.setup.teams[Player][0].name, "Jynx");
            QCOMPARE(resultOf(timeout), Outcome::RivalWins);
            QCOMPARE(narrate(timeout.setup, timeout.events.back()).english(), "You run out of time.");
        }
        QCOMPARE(codesOf(fromText(logOf().replace("\n|win|Ana", "")).notes),
                 QStringList({"guesses", "unfinished"}));
        VERIFY_CONTAINS(errorsOf(tryText(logOf(), {.settings = {{"you", "Eva"}}})), "Ana, Bo");
    }

    void whatCannotBeOpenedSaysWhy_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* from, const char* to, const char* reason) {
            QTest::newRow(reason) << QByteArray(from) << QByteArray(to) << reason;
        };
        row("singles\n|gen|1", "doubles\n|gen|9", "line 7: This is a Gen 9 replay");
        row("|gen|1\n|tier|[Gen 1]", "|tier|[Gen 2]", "Gen 2");
        row("singles", "doubles", "Only single battles");
        row("|turn|2\n", "", "Turn 2 should come here");
        row("Zapdos|100", "Raikou|100", "Raikou");
        row("Stomp", "Crunch", "line 15");
        row("55/100", "155/100", "line 16: HP");
        row("L90", "L900", "not a level");
        row("|switch|p2a: Zapdos|Zapdos|100/100\n|turn|7", "|turn|7\n|cant|p1a: Cloyster|par",
            "who has fainted");
        row("|switch|p1a: Toro|Tauros|100/100\n", "", "start of the replay is missing");
    }
    void whatCannotBeOpenedSaysWhy() {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, reason);
        VERIFY_CONTAINS(errorsOf(tryText(logOf().replace(from, to))), reason);
    }

    void aRealTeamReplacesTheGuessesOfTheSideThatItFits() {
        for (const Side side : bothSides) {
            const AnyScenario open =
                fromText(logOf(), {.settings = {{"you", side == Player ? "Ana" : "Bo"}}});
            const Scenario game = must(addInputs(open, {{"team", anasTeam()}}, {})).as<Scenario>();
            const Team& team = game.teams[side];
            QCOMPARE(team[0].name() + movesOf(team[0]) + movesOf(team[1]) + team[2].species,
                     "ToroStomp|Fire BlastClamp|Hyper Beam|SurfGengar");
            const Replay played = replay(game);
            QVERIFY(!played.stop && played.turns.size() == 7);
            QCOMPARE(played.setup.teams[side][0].maxHp, 337);
            QCOMPARE(qCeil(played.state.sides[side].members[0].hp / 3.37), 67);
            QCOMPARE(played.state.sides[side].members[2].hp, 323);
            QCOMPARE(moveChoices(played.state, side).count, 3);
        }
        const Scenario together = must(loadScenario({{"team", anasTeam()}, {"log", logOf()}})).as<Scenario>();
        QCOMPARE(together.teams[Player][2].species, "Gengar");
    }

    void aTeamThatDidNotPlayIsRefused() {
        const auto refusal = [](const QByteArray& team) {
            return errorsOf(addInputs(fromText(logOf()), {{"team", team}}, {}));
        };
        VERIFY_CONTAINS(refusal(anasTeam().replace("Cloyster", "Lapras")), "Cloyster (level 100) takes part");
        VERIFY_CONTAINS(refusal(anasTeam().replace("Clamp", "Rest")), "Cloyster uses Clamp");
        VERIFY_CONTAINS(refusal(anasTeam() + "\nMew\n- Pound"), "has 3 Pokémon");
    }

    void editingAGuessKeepsTheTurns() {
        const Scenario game = gameOf(logOf());
        const auto withSurfIn = [&game](int slot) {
            return withSetupChanged(game, [slot](Scenario& next) {
                next.teams[Player][0].moves[slot] = slotFor(**findMove("Surf"), Rules::Gen1);
            });
        };
        QCOMPARE(withSurfIn(1).turns.size(), game.turns.size());
        QVERIFY(withSurfIn(0).turns.isEmpty() && !withSurfIn(0).isImported());
    }

    void playGoesOnFromAnyTurn() {
        for (const QString name : {"forfeit", "sim-39", "sim-60"}) {
            Scenario game = gameOf(logOf(name));
            game.plays[Rival] = Policy::Random;
            for (int turns = 0; turns < game.turns.size(); ++turns) {
                const Replay played =
                    replay(takeTurn(upTo(game, turns), std::array<std::optional<Choice>, 2>{}));
                QVERIFY(!played.stop && played.turns.size() > turns);
                QVERIFY(played.turns.first(turns) == game.turns.first(turns));
            }
        }
    }
};

PLAYBENCH_SUITE(BattleReplayTest)

} // namespace playbench::test

#include "battle_replay_test.moc"
