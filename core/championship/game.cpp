#include "core/championship/game.h"

#include "core/championship/exercise/sheet.h"
#include "core/championship/import/formats.h"
#include "core/championship/import/import.h"
#include "core/championship/import/merge.h"
#include "core/championship/model/checks.h"
#include "core/championship/model/scenario_file.h"
#include "core/championship/model/validation.h"
#include "core/championship/search/clinch.h"
#include "core/championship/tables/tables.h"

namespace playbench::championship {
namespace {

Scenario blank() {
    return {.ownSystem = presets().back(), .system = presets().back()};
}

int afterRound(const Scenario& season, SettingsReader& settings) {
    return settings.integer("afterRound", 0, static_cast<int>(season.rounds.size()), wholeSeason);
}

void configure(Scenario& season, SettingsReader& settings) {
    if (settings.has("points")) {
        const Result<PointsSystem> system = parseSystem(settings.text("points"));
        settings.report("points", system.problems());
        season.system = system ? *system : season.system;
    }
    if (settings.integer("season", 1, maxYear, season.year) != season.year)
        settings.fail("season", Message::tr("This scenario is not of that season."));
    settings.flag("historic", true);
    afterRound(season, settings);
}

TableSources tables(const Scenario& season, const Settings& settings) {
    SettingsReader reader(settings);
    const int round = afterRound(season, reader);
    const auto shared = std::make_shared<const Scenario>(season);
    return {{"drivers", Message::tr("Drivers"), deferred(driversTable, shared, round)},
            {"teams", Message::tr("Teams"), deferred(teamsTable, shared, round)},
            {"champions", Message::tr("Champions"), deferred(championsTable, shared, round)},
            {"results", Message::tr("Results"), deferred(resultsTable, shared, round)},
            {"grid", Message::tr("Grid"), deferred(gridTable, shared, round)},
            {"progress", Message::tr("Progress"), deferred(progressTable, shared, round)},
            {"title", Message::tr("Title race"), deferred(titleTable, shared, round)},
            {"systems", Message::tr("Every system"), deferred(systemsTable, shared, round)},
            {"clinch", Message::tr("Title in the next race"), deferred(clinchTable, shared, round)},
            {"team_clinch", Message::tr("Teams' title in the next round"),
             deferred(teamClinchTable, shared, round)}};
}

/// Any year's points are one click away again. Points that were typed in are not.
Effort effortIn(const Scenario& original, Scenario changed) {
    if (std::ranges::count(presets(), changed.system) > 0)
        changed.system = original.system;
    return changed == original ? Effort::None : Effort::Work;
}

Result<Scenario> importFiles(std::optional<Scenario> open, const TextFiles& files,
                             const ImportOptions& options) {
    return open ? withAdditions(std::move(*open), files, options) : importSeason(files, options);
}

} // namespace

Game<Scenario> game() {
    Game<Scenario> game;
    game.name = "championship";
    game.title = Message::tr("Formula 1");
    game.settings = {"points", "season", "afterRound", "historic", "cells", "round", "session"};
    game.importSettings = {"historic", "cells", "round", "session"};
    game.examples = {{"championship-league", Message::tr("An invented club league")},
                     {"championship-exercise", Message::tr("The exam's invented season")}};
    game.sheets = {&exerciseSheet()};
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
    game.effortIn = effortIn;
    return game;
}

} // namespace playbench::championship
