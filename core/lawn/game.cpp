#include "core/lawn/game.h"

#include "core/lawn/exercise/sheets.h"
#include "core/lawn/import/formats.h"
#include "core/lawn/import/import.h"
#include "core/lawn/model/scenario_file.h"
#include "core/lawn/model/validation.h"
#include "core/lawn/tables/tables.h"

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

Result<Scenario> importFiles(std::optional<Scenario> open, const TextFiles& files,
                             const ImportOptions& options) {
    return withImports(std::move(open).value_or(Scenario()), files, options);
}

} // namespace

Game<Scenario> game() {
    Game<Scenario> game;
    game.name = "lawn";
    game.title = Message::tr("Lawn");
    game.settings = {"budget", "reach", "volley", "limit", "lanes", "formulas"};
    game.importSettings = {"lanes", "formulas"};
    game.examples = {{"lawn-garden", Message::tr("One lane to save")},
                     {"lawn-exercise", Message::tr("The exercise's four lines")},
                     {"lawn-legion", Message::tr("Four lanes against the legion")},
                     {"lawn-round", Message::tr("One mushroom against one giant")},
                     {"lawn-zomboss", Message::tr("Dr. Zomboss's revenge: the terrain sheet")},
                     {"lawn-victory", Message::tr("A garden that wins")},
                     {"lawn-pool-and-roof", Message::tr("Pool and roof")},
                     {"lawn-puzzle", Message::tr("Puzzle: defend three lanes on a tight budget")}};
    game.sheets = {&combatSheet(), &terrainSheet()};
    game.formats = importFormats();
    game.blank = blank;
    game.read = readScenario;
    game.write = writeScenario;
    game.validate = validate;
    game.longNames = longNames;
    game.configure = configure;
    game.tables = tables;
    game.problems = findProblems;
    game.import = importFiles;
    game.summarise = summarise;
    game.describeChange = describeChange;

    return game;
}

} // namespace playbench::lawn
