#include "core/battle/tables/review.h"
#include "core/battle/tables/search_tables.h"
#include "tests/support/matchups.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <set>

namespace playbench::test {

using namespace battle;

class BattleReviewTest : public QObject {
    Q_OBJECT

    static Table reviewed(const Scenario& scenario) {
        return reviewTable(scenario, replay(scenario), ReviewDepth::Refined);
    }
    static double figure(const Table& table, const QString& column, int row = 0) {
        return table.cell(row, column).as<Chance>()->value;
    }

    /// Any hit knocks out, and the player is faster.
    static Scenario suddenDeath(const QString& player, const QString& rival) {
        Scenario scenario = matchup("Jolteon:100:" + player, "Snorlax:100:" + rival);
        scenario.teams[Player][0].hp = scenario.teams[Rival][0].hp = 1;
        scenario.plays[Rival] = Policy::Expert;
        return scenario;
    }

private slots:
    void luckIsWhatTheDiceAddedToTheOdds() {
        // Luck is sampled, with a standard error of a point.
        constexpr double accuracy = 178.0 / 256;
        Scenario start = suddenDeath("Thunder", "Swift");
        std::set<Outcome> seen;
        for (start.seed = 1; start.seed <= 10; ++start.seed) {
            const Scenario played = takeTurn(start, Choice{Choice::Move, 0});
            const Outcome outcome = resultOf(replay(played));
            const Table table = reviewed(played);
            seen.insert(outcome);
            QVERIFY(std::abs(figure(table, "win_chance") - accuracy) < 0.01);
            QVERIFY(std::abs(figure(table, "luck") -
                             (outcome == Outcome::PlayerWins ? 1 - accuracy : -accuracy)) < 0.04);
            QCOMPARE(figure(table, "cost"), 0);
            // A critical hit on 1 HP explains nothing.
            QVERIFY(QString(outcome == Outcome::PlayerWins ? "hit faint" : "miss")
                        .split(' ')
                        .contains(columnOf(table, "dice")));
            VERIFY_CONTAINS(table.note.english(), outcome == Outcome::PlayerWins
                                                      ? "best luck was on turn 1"
                                                      : "worst luck was on turn 1");
        }
        QCOMPARE(seen.size(), 2);
    }

    void mistakesAreNoLuckOnEitherSide() {
        Scenario start = suddenDeath("Splash|Swift", "Splash|Swift");
        const Table yours = reviewed(takeTurn(start, {Choice{Choice::Move, 0}, Choice{Choice::Move, 1}}));
        QVERIFY(figure(yours, "cost") > 0.98 && figure(yours, "luck") == 0);
        VERIFY_CONTAINS(
            yours.note.english(),
            "Your costliest choice was on turn 1: Splash gave up 100 points, and Swift was better.");

        std::swap(start.teams[Player], start.teams[Rival]);
        start.teams[Player][0].moves.removeFirst();
        for (const Policy policy : {Policy::Expert, Policy::Random}) {
            start.plays[Rival] = policy;
            const Table rivals =
                reviewed(takeTurn(start, {Choice{Choice::Move, 0}, Choice{Choice::Move, 0}}));
            QVERIFY(figure(rivals, "rival_cost") > 0.98 && figure(rivals, "cost") == 0 &&
                    figure(rivals, "luck") == 0);
            QCOMPARE(columnOf(rivals, "rival_choice") + columnOf(rivals, "rival_better"), "SplashSwift");
        }
    }

    void aPositionHasTheButtonsFigure() {
        Scenario game = fromText(importFixture("replay/forfeit.log").bytes).as<Scenario>();
        game.thinking = 600;
        const Replay played = replay(game);
        const Review found = review(game, played, ReviewDepth::Refined);
        QCOMPARE(found.turns.size(), 7);
        for (size_t turn = 0; turn < found.turns.size(); ++turn)
            QCOMPARE(
                found.turns[turn].chance,
                adviceFor(game, played.setup, played.decisions[turn].state, game.thinking, 0, {}).chance());
    }

    void aReplayIsReviewedToItsForfeit() {
        const Table table =
            tableOf(fromText(importFixture("replay/forfeit.log").bytes, {.settings = {{"thinking", "500"}}}),
                    "review");
        QCOMPARE(columnOf(table, "choice"), "Stomp|stay|Cloyster|Clamp|Clamp|Hyper Beam|");
        QCOMPARE(columnOf(table, "rival_choice"),
                 "Lovely Kiss|Psychic|Blizzard|Blizzard|stay|Blizzard|Zapdos");
        VERIFY_CONTAINS(table.note.english(), "The rival forfeits. Your chance was then");
    }
};

PLAYBENCH_SUITE(BattleReviewTest)

} // namespace playbench::test

#include "battle_review_test.moc"
