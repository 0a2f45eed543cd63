#include "core/battle/tables/review.h"
#include "core/battle/tables/search_tables.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/battles.h"

namespace playbench::test {
namespace {

using namespace battle;

/// The first battle between usual teams, played by Smart, that ends after 60 to 70 turns.
Scenario sixtyTurnGame() {
    for (Random random(1);;) {
        Scenario game{.rules = Rules::Gen1,
                      .plays = {Policy::Smart, Policy::Smart},
                      .teams = {usualTeam(random, maxTeam), usualTeam(random, maxTeam)},
                      .clauses = {true, true}};
        State state = replay(game).state;
        for (; outcomeOf(state) == Outcome::Ongoing && state.turn <= 70; state = replay(game).state)
            game = takeTurn(game, std::array<std::optional<Choice>, 2>{});
        game.plays[Rival] = Policy::Expert;
        if (state.turn >= 60 && state.turn <= 70)
            return game;
    }
}

/// The limits are 2 s for the quick pass and 20 s for the refined. The baseline is the buttons' advice at
/// every decision, from which each pass's distance is given in points.
void reviewOfSixtyTurns(benchmark::State& state) {
    const Scenario game = sixtyTurnGame();
    const Replay played = replay(game);
    while (state.KeepRunning()) {
        std::vector<double> buttons;
        state.counters["turns"] = played.state.turn;
        state.counters["buttons_s"] = secondsFor([&] {
            for (const Decision& decision : played.decisions)
                buttons.push_back(
                    adviceFor(game, played.setup, decision.state, game.thinking, 0, {}).chance());
        });
        for (const ReviewDepth depth : {ReviewDepth::Quick, ReviewDepth::Refined}) {
            const std::string name = depth == ReviewDepth::Quick ? "quick" : "refined";
            Review found;
            state.counters[name + "_s"] = secondsFor([&] { found = review(game, played, depth); });
            double total = 0;
            double worst = 0;
            for (size_t index = 0; index < buttons.size(); ++index) {
                const double gap = 100 * std::abs(found.turns[index].chance - buttons[index]);
                total += gap;
                worst = std::max(worst, gap);
            }
            state.counters[name + "_mean_gap"] = total / static_cast<double>(buttons.size());
            state.counters[name + "_worst_gap"] = worst;
        }
    }
}
BENCHMARK(reviewOfSixtyTurns)->Iterations(1);

} // namespace
} // namespace playbench::test
