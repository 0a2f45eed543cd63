#include "core/battle/search/odds.h"
#include "core/championship/rules/standings.h"
#include "core/championship/search/chances.h"
#include "core/championship/search/clinch.h"
#include "core/championship/search/outlook.h"
#include "core/championship/tables/tables.h"
#include "core/lawn/search/defence.h"
#include "core/lawn/tables/tables.h"
#include "core/scenario/load.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/matchups.h"
#include "tests/support/seasons.h"
#include "tests/support/workbooks.h"

namespace playbench::test {
namespace {

lawn::Scenario invadedLawn(int lanes, int columns, int zombies, const QStringList& kinds) {
    lawn::Scenario scenario{.columns = columns, .budget = lawn::maxBudget};
    Random random(1);
    for (int lane = 0; lane < lanes; ++lane) {
        scenario.lanes.push_back(lawn::makeLane(lawn::allTerrains[lane % 3], columns));
        for (int count = 0; count < zombies; ++count)
            scenario.lanes.back().horde << kinds[random.below(static_cast<int>(kinds.size()))];
    }
    return scenario;
}

void lawnPurchases(benchmark::State& state) {
    measure(state, [scenario = invadedLawn(0, 9, 0, {})] { return lawn::shopTable(scenario); });
}
BENCHMARK(lawnPurchases);

void lawnDefence(benchmark::State& state) {
    // With a gargantuar nothing holds, so the search runs to its full depth; without, it has lines to
    // compare.
    QStringList kinds = lawn::zombieNames(lawn::builtInCatalogue());
    if (state.range(0) == 0)
        kinds = {"flagZombie", "snorkelZombie", "balloonZombie"};
    measure(state, [scenario = invadedLawn(5, 9, 20, kinds)] { return lawn::defenceTable(scenario); });
}
BENCHMARK(lawnDefence)->ArgName("hopeless")->Arg(0)->Arg(1);

void lawnVerdictsAtTheLimits(benchmark::State& state) {
    lawn::Scenario scenario = invadedLawn(lawn::maxLanes, lawn::maxColumns, lawn::maxHorde, {"slow"});
    scenario.catalogue.zombies["slow"] = {lawn::Medium::Land, 1, 499};
    scenario.catalogue.plants["stout"] = {lawn::Medium::Land, 1, lawn::maxStat, 0, 1, 1, 1};
    for (lawn::Lane& lane : scenario.lanes)
        lane.tiles.assign(lawn::maxColumns, lawn::Plant{"stout"});
    measure(state, [&] { return lawn::lanesTable(scenario); });
}
BENCHMARK(lawnVerdictsAtTheLimits);

Input seasonFile(int rounds, int drivers) {
    QByteArray csv = "round,race,session,position,number,driver,team,country,fastest_lap,scale,eligible\n";
    for (int round = 1; round <= rounds; ++round)
        for (int place = 1; place <= drivers; ++place)
            csv += QString("%1,Race %1,race,%2,%3,Driver Number%3,Team %4,Land,%5,1,yes\n")
                       .arg(round)
                       .arg(place)
                       .arg((place + round * 7) % drivers)
                       .arg((place + round * 7) % drivers / 2)
                       .arg(place == 3)
                       .toUtf8();
    return {"season.csv", csv};
}

void seasonScoring(benchmark::State& state) {
    using namespace championship;
    const Scenario season = loadScenario({seasonFile(24, 20)})->as<Scenario>();
    measure(state, [&] {
        const Ledger ledger = scoreSeason(season, season.system);
        return rank(season, season.system, ledger, Title::Drivers).size() +
               rank(season, season.system, ledger, Title::Teams).size();
    });
}
BENCHMARK(seasonScoring);

void seasonProgress(benchmark::State& state) {
    measure(state, [season = crowdedSeason(static_cast<int>(state.range(0)), 1'000)] {
        return progressOf(season).size();
    });
}
BENCHMARK(seasonProgress)->ArgName("rounds")->Arg(50)->Arg(500)->MinTime(2);

void seasonImport(benchmark::State& state) {
    measure(state, [file = seasonFile(static_cast<int>(state.range(0) / 400), 400)] {
        return loadScenario({file})->notes.size();
    });
}
BENCHMARK(seasonImport)->ArgName("rows")->Arg(20'000)->Arg(200'000)->MinTime(2);

void workbookImport(benchmark::State& state) {
    const QByteArray rows = test::xlsxRows(seasonFile(static_cast<int>(state.range(0) / 400), 400).bytes);
    measure(state, [file = Input{"season.xlsx", test::xlsxOf({{"Results", rows}})}] {
        return loadScenario({file})->notes.size();
    });
}
BENCHMARK(workbookImport)->ArgName("rows")->Arg(20'000)->Arg(200'000)->MinTime(2);

/// All that an edit works out again, a race from the end of a close season.
void standingsWithClinch(benchmark::State& state) {
    using namespace championship;
    const Scenario season = loadScenario({seasonFile(24, 20)})->as<Scenario>();
    state.counters["clinch_rows"] = static_cast<double>(championship::clinchTable(season, 23).rowCount);
    measure(state, [&] {
        return driversTable(season, 23).rowCount + teamsTable(season, 23).rowCount +
               championship::clinchTable(season, 23).rowCount;
    });
}
BENCHMARK(standingsWithClinch);

/// A third of the way through, when most is left to simulate.
void titleChance(benchmark::State& state) {
    const auto season = loadScenario({seasonFile(24, 20)})->as<championship::Scenario>();
    measure(state, [&] { return championship::titleChances(season, 8).simulations; });
}
BENCHMARK(titleChance);

/// tests/benchmarks/run names the matchups, and measures @pkmn/sim on them first.
void battleOdds(benchmark::State& state) {
    const Result<Input> file = readFile(qEnvironmentVariable("PLAYBENCH_MATCHUPS"));
    if (!file)
        return state.SkipWithError("The reference matchups are not here.");
    double battles = 0;
    double seconds = 0;
    while (state.KeepRunning()) {
        for (const DataRow& row : parseDataRows(file->bytes)) {
            const battle::Scenario scenario = matchup(row);
            const battle::Setup setup = makeSetup(scenario);
            const battle::Simulation simulation{.battles = 50'000,
                                                .threads = static_cast<int>(state.range(0))};
            seconds += secondsFor([&] {
                battles +=
                    static_cast<double>(simulate(setup, initialState(scenario, setup), simulation).battles);
            });
        }
    }
    state.counters["battles/s"] = battles / seconds;
    state.counters["x_showdown"] =
        battles / seconds / qEnvironmentVariableIntValue("PLAYBENCH_SHOWDOWN_RATE");
}
BENCHMARK(battleOdds)->ArgName("threads")->Arg(1)->Arg(2)->Iterations(1);

} // namespace
} // namespace playbench::test
