#include "core/lawn/game.h"

#include "core/lawn/exercise.h"
#include "core/lawn/import.h"
#include "core/lawn/import/formats.h"
#include "core/lawn/scenario_file.h"
#include "core/lawn/tables.h"
#include "core/lawn/validation.h"

namespace playbench::lawn {
namespace {

constexpr int maxLimit = 1'000'000'000;

Scenario blank() {
    Scenario scenario;
    scenario.lanes.assign(5, makeLane(Terrain::Land, scenario.columns));
    return scenario;
}

void configure(Scenario& scenario, SettingsReader& settings) {
    scenario.budget = settings.integer("budget", 0, maxBudget, scenario.budget);
    scenario.reach = settings.flag("reach", scenario.reach);
    scenario.volley = settings.flag("volley", scenario.volley);
    settings.integer("limit", 0, maxLimit, 0);
}

TableSources tables(const Scenario& scenario, const Settings& settings) {
    const auto limit = [&](int fallback) {
        return SettingsReader(settings).integer("limit", 0, maxLimit, fallback);
    };
    const auto shared = std::make_shared<const Scenario>(scenario);
    return {
        {"lanes", Message::tr("Lanes"), deferred(lanesTable, shared)},
        {"rounds", Message::tr("Rounds"), deferred(roundsTable, shared, limit(defaultRoundsLimit))},
        {"plants", Message::tr("Plants"), deferred(plantsTable, shared)},
        {"matchups", Message::tr("Matchups"), deferred(matchupsTable, shared)},
        {"shop", Message::tr("Purchase counts"), deferred(shopTable, shared)},
        {"purchases", Message::tr("Shop"), deferred(purchasesTable, shared, limit(defaultPurchasesLimit))},
        {"defence", Message::tr("Cheapest defence"), deferred(defenceTable, shared)},
        {"zomboss", Message::tr("Dr. Zomboss"), deferred(zombossTable, shared)},
        {"queries", Message::tr("Queries"), deferred(queriesTable, shared)}};
}

} // namespace

Game<Scenario> game() {
    return {.name = "lawn",
            .title = Message::tr("Lawn"),
            .settings = {"budget", "reach", "volley", "limit", "lanes"},
            .examples = {{"lawn-exercise", Message::tr("The exercise's four lines")},
                         {"lawn-legion", Message::tr("The same lines against the legion")},
                         {"lawn-round", Message::tr("One puffShroom against one gargantuar")},
                         {"lawn-zomboss", Message::tr("Dr. Zomboss's revenge: the terrain sheet")},
                         {"lawn-victory", Message::tr("A garden that wins")},
                         {"lawn-pool-and-roof", Message::tr("Pool and roof")},
                         {"lawn-puzzle", Message::tr("Puzzle: defend three lanes on a tight budget")}},
            .exercise = exerciseItems(),
            .blank = blank,
            .read = readScenario,
            .write = writeScenario,
            .recognise = recognise,
            .import = importLawn,
            .configure = configure,
            .tables = tables,
            .problems = findProblems,
            .extend = detail::withImports,
            .importSettings = {"lanes"},
            .validate = detail::validate,
            .exchange = detail::exchange()};
}

} // namespace playbench::lawn
