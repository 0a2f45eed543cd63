#include "core/championship/game.h"

#include "core/championship/checks.h"
#include "core/championship/clinch.h"
#include "core/championship/exercise.h"
#include "core/championship/import/formats.h"
#include "core/championship/import/import.h"
#include "core/championship/scenario_file.h"
#include "core/championship/tables.h"
#include "core/championship/validation.h"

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
            {"clinch", Message::tr("Title in the next race"), deferred(detail::clinchTable, shared, round)},
            {"team_clinch", Message::tr("Teams' title in the next round"),
             deferred(detail::teamClinchTable, shared, round)}};
}

} // namespace

Game<Scenario> game() {
    return {.name = "championship",
            .title = Message::tr("Formula 1"),
            .settings = {"points", "season", "afterRound", "historic", "cells", "round", "session"},
            .examples = {{"championship-exercise", Message::tr("The exam's invented season")},
                         {"championship-league",
                          Message::tr("An invented club league, with races still to run")}},
            .exercise = exerciseItems(),
            .blank = blank,
            .read = readScenario,
            .write = writeScenario,
            .recognise = recognise,
            .import = importSeason,
            .configure = configure,
            .tables = tables,
            .problems = findProblems,
            .extend = withAdditions,
            .importSettings = {"historic", "cells", "round", "session"},
            .validate = detail::validate,
            .exchange = detail::exchange()};
}

} // namespace playbench::championship
