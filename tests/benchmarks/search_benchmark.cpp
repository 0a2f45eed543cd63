#include "core/battle/rules/replay.h"
#include "core/battle/search/odds.h"
#include "core/battle/search/policy.h"
#include "core/battle/search/search.h"
#include "core/battle/tables/search_tables.h"
#include "core/common/in_parallel.h"
#include "core/scenario/load.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/battles.h"
#include "tests/support/matchups.h"

#include <numeric>

namespace playbench::test {
namespace {

using namespace battle;

Scenario exampleNamed(const QString& name) {
    return loadPaths({"example:" + name})->as<Scenario>();
}

Odds oddsOf(const Scenario& scenario, std::array<Policy, 2> plays, qint64 battles) {
    const Replay position = replay(scenario);
    return simulate(position.setup, position.state, {plays, scenario.seed, battles});
}

/// Each of the six-a-side examples' four teams against itself. Smart against Smart is the peer.
void expertAgainstSmart(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const QString name : {"league", "journey"}) {
            for (const Side side : bothSides) {
                Scenario scenario = exampleNamed("battle-" + name);
                scenario.teams[other(side)] = scenario.teams[side];
                scenario.thinking = 3'000;
                const auto wins =
                    static_cast<double>(oddsOf(scenario, {Policy::Smart, Policy::Expert}, 100).rivalWins);
                state.counters[name.toStdString() + std::to_string(side)] = wins;
                state.counters["expert_%"] += wins / 4;
                state.counters["smart_%"] +=
                    static_cast<double>(oddsOf(scenario, {Policy::Smart, Policy::Smart}, 100).rivalWins) / 4;
            }
        }
    }
}
BENCHMARK(expertAgainstSmart)->Iterations(1);

void dragoniteAgainstChansey(benchmark::State& state) {
    Scenario scenario = matchup("Dragonite:100:Wrap|Agility|Hyper Beam|Blizzard",
                                "Chansey:100:Ice Beam|Thunderbolt|Thunder Wave|Soft-Boiled");
    scenario.thinking = 3'000;
    while (state.KeepRunning()) {
        state.counters["expert_%"] = 100 * oddsOf(scenario, {Policy::Expert, Policy::Smart}, 400).winChance();
        state.counters["smart_%"] = 100 * oddsOf(scenario, {Policy::Smart, Policy::Smart}, 400).winChance();
    }
}
BENCHMARK(dragoniteAgainstChansey)->Iterations(1);

/// The share of 100 battles that the player wins by following the advice. Against an expert a tie is half.
double winsByAdvice(const Replay& position, Policy rival) {
    constexpr int battles = 100;
    std::array<double, battles> results{};
    inParallel(battles, 0, [&](int index) {
        Random random(1, index);
        State state = position.state;
        while (outcomeOf(state) == Outcome::Ongoing) {
            const Choice player = chooseExpertly(position.setup, state, Player, rival, random, 1);
            const Choice answer = choose(position.setup, state, Rival, rival, random);
            play(position.setup, state, {player, answer}, random);
        }
        const bool isHalf = outcomeOf(state) == Outcome::Tie && rival == Policy::Expert;
        results[index] = isHalf ? 0.5 : static_cast<double>(outcomeOf(state) == Outcome::PlayerWins);
    });
    return std::accumulate(results.begin(), results.end(), 0.0) / battles;
}

/// The mean gap, in points, between the advised chance and what following the advice wins in 100 battles. The
/// peer is the odds of Smart playing on. The count's own noise is about 3 points, so `in_range` allows 5.
void adviceAgainstResults(benchmark::State& state) {
    constexpr int positions = 50;
    while (state.KeepRunning()) {
        Random random(14);
        for (int index = 0; index < positions; ++index) {
            Scenario scenario = variedBattle(random);
            // Duels have a benchmark of their own.
            while (scenario.teams[Player].size() + scenario.teams[Rival].size() < 4)
                scenario = variedBattle(random);
            scenario.thinking = static_cast<int>(state.range(0));
            const Policy rival = index % 5 == 0   ? Policy::Random
                                 : index % 5 == 1 ? Policy::Expert
                                                  : Policy::Smart;
            const Replay position = replay(scenario);
            scenario.plays[Rival] = rival;
            const Advice advice =
                adviceFor(scenario, position.setup, position.state, scenario.thinking, 0, {});
            const double advised = advice.chance();
            const double won = winsByAdvice(position, rival);
            state.counters["in_range"] += std::abs(advised - won) <= advice.doubt() + 0.05 ? 1 : 0;
            const double bySmart =
                oddsOf(scenario, {Policy::Smart, std::min(rival, Policy::Smart)}, 1'000).winChance();
            state.counters["gap"] += 100 * std::abs(advised - won) / positions;
            state.counters["bias"] += 100 * (advised - won) / positions;
            state.counters["widest"] =
                std::max<double>(state.counters["widest"], 100 * std::abs(advised - won));
            state.counters["smart_odds_gap"] += 100 * std::abs(bySmart - won) / positions;
        }
    }
}
BENCHMARK(adviceAgainstResults)->ArgName("thinking")->Arg(1'000)->Iterations(1);

void searchTables(benchmark::State& state, const QString& table, const QString& name, Policy rival) {
    Scenario scenario = exampleNamed(name);
    scenario.plays[Rival] = rival;
    const TableSources sources = tablesOf({findKind("battle"), scenario});
    measure(state, [&] { return findTable(sources, table)->make({}); });
}
BENCHMARK_CAPTURE(searchTables, adviceForSix, "advice", "battle-league", Policy::Expert)->UseRealTime();
BENCHMARK_CAPTURE(searchTables, adviceForSixAgainstSmart, "advice", "battle-league", Policy::Smart)
    ->UseRealTime();
BENCHMARK_CAPTURE(searchTables, adviceForOne, "advice", "battle-starters", Policy::Smart)->UseRealTime();
BENCHMARK_CAPTURE(searchTables, matchups, "matchups", "battle-league", Policy::Expert)->UseRealTime();

} // namespace
} // namespace playbench::test
