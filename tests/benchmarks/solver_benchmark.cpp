#include "core/battle/search/odds.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/duels.h"

/// How true a duel's figure is. Gaps are in points of chance.
namespace playbench::test {
namespace {

using namespace battle;

constexpr int duelCount = 60;

void noteGap(benchmark::State& state, const std::string& name, double gap, int count = duelCount) {
    state.counters[name + "_mean"] += 100 * gap / count;
    state.counters[name + "_worst"] = std::max<double>(state.counters[name + "_worst"], 100 * gap);
}

/// Two thirds are between well-known sets, and the rest between any species with odd moves.
Scenario variedDuel(Random& random, int index) {
    const Team pair = index % 3 < 2 ? usualTeam(random, 2) : oddTeam(random, 2, random.between(15, 100));
    return duelOf(pair[0], pair[1]);
}

/// The peer is the exact answer. Duels that are all but decided would flatter, and are passed over.
void duelsAgainstExactAnswers(benchmark::State& state) {
    while (state.KeepRunning()) {
        Random random(24);
        for (int count = 0; count < duelCount;) {
            const Scenario duel = plainDuel(random, count % 2 == 0 ? 100 : 40);
            if (const double exact = ExactDuel(duel).chance(); exact > 0.05 && exact < 0.95) {
                noteGap(state, "gap", std::abs(openingAdvice(duel).chance() - exact));
                ++count;
            }
        }
    }
}
BENCHMARK(duelsAgainstExactAnswers)->Iterations(1);

/// The peer is 50%.
void duelsInAMirror(benchmark::State& state) {
    while (state.KeepRunning()) {
        Random random(24);
        Team all = mostPlayed();
        while (all.size() < duelCount)
            all << oddTeam(random, 1, random.between(15, 100));
        for (const Pokemon& pokemon : all)
            noteGap(state, "gap", std::abs(openingAdvice(duelOf(pokemon, pokemon)).chance() - 0.5));
    }
}
BENCHMARK(duelsInAMirror)->Iterations(1);

/// The peers are the same duel from the other seat, against a foe with less HP, and with a tenth of the work.
void duelsAgainstThemselves(benchmark::State& state) {
    while (state.KeepRunning()) {
        Random random(24);
        for (int index = 0; index < duelCount; ++index) {
            Scenario duel = variedDuel(random, index);
            Advice advice;
            const double seconds = secondsFor([&] { advice = openingAdvice(duel); });
            state.counters["seconds_mean"] += seconds / duelCount;
            state.counters["seconds_worst"] = std::max<double>(state.counters["seconds_worst"], seconds);
            state.counters["settled"] += advice.doubt() == 0 ? 1 : 0;
            noteGap(state, "doubt", advice.doubt());
            const Advice quick = openingAdvice(duel, iterationsToSolve / 10);
            noteGap(state, "quick", std::abs(quick.chance() - advice.chance()));
            state.counters["quick_in_range"] +=
                std::abs(quick.chance() - advice.chance()) <= quick.doubt() + 0.005 ? 1 : 0;
            Pokemon& foe = duel.teams[Rival][0];
            noteGap(
                state, "seats",
                std::abs(advice.chance() + openingAdvice(duelOf(foe, duel.teams[Player][0])).chance() - 1));
            double best = advice.chance();
            double drop = 0;
            for (const int percent : {97, 85, 60}) {
                foe.hp = maxHpOf(foe, Rules::Gen1) * percent / 100;
                const double chance = openingAdvice(duel).chance();
                drop = std::max(drop, best - chance);
                best = std::max(best, chance);
            }
            noteGap(state, "weaker_foe", drop);
        }
    }
}
BENCHMARK(duelsAgainstThemselves)->Iterations(1);

/// Expert against Smart in each mirror, from both seats. The peer is Smart, who wins as often as it loses. A
/// lead is wins less losses, in percent, and its own noise is about 7.
void expertInMirrors(benchmark::State& state) {
    constexpr int battles = 100;
    while (state.KeepRunning()) {
        state.counters["least_lead_%"] = 100;
        for (const Pokemon& pokemon : mostPlayed()) {
            Scenario duel = duelOf(pokemon, pokemon);
            duel.thinking = 3'000;
            const Setup setup = makeSetup(duel);
            const State start = initialState(duel, setup);
            const Odds player = simulate(setup, start, {{Policy::Expert, Policy::Smart}, 1, battles});
            const Odds rival = simulate(setup, start, {{Policy::Smart, Policy::Expert}, 2, battles});
            state.counters["as_player_%"] += 100.0 * static_cast<double>(player.playerWins) / battles / 20;
            state.counters["as_rival_%"] += 100.0 * static_cast<double>(rival.rivalWins) / battles / 20;
            const auto lead = static_cast<double>(player.playerWins + rival.rivalWins - player.rivalWins -
                                                  rival.playerWins);
            state.counters["least_lead_%"] =
                std::min<double>(state.counters["least_lead_%"], 50 * lead / battles);
            state.counters[pokemon.species.toStdString()] = 50 * lead / battles;
        }
    }
}
BENCHMARK(expertInMirrors)->Iterations(1);

} // namespace
} // namespace playbench::test
