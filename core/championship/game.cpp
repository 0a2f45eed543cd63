#include "core/championship/game.h"

#include "core/championship/exercise/sheet.h"
#include "core/championship/import/change.h"
#include "core/championship/import/formats.h"
#include "core/championship/import/import.h"
#include "core/championship/model/checks.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/scenario_file.h"
#include "core/championship/model/validation.h"
#include "core/championship/model/what_if.h"
#include "core/championship/search/clinch.h"
#include "core/championship/tables/tables.h"

#include "core/championship/tables/class_tables.h"
#include "core/championship/tables/stewards_log.h"
#include "core/common/names.h"

namespace playbench::championship {
namespace {

Scenario blank() {
    return {.ownSystem = presets().back(), .system = presets().back(), .isCalendarOpen = true};
}

int afterRound(const Scenario& season, SettingsReader& settings) {
    return settings.integer("afterRound", 0, static_cast<int>(season.rounds.size()), wholeSeason);
}

void configure(Scenario& season, SettingsReader& settings) {
    if (settings.has("points")) {
        const Result<PointsSystem> system = parseSystem(settings.text("points"));
        settings.report("points", system.problems());
        if (system)
            trySystem(season, *system);
    }
    if (const QStringList classes = classesOf(season);
        settings.has("class") && !classes.contains(classNamed(season, settings.text("class"))))
        settings.fail("class", classes.isEmpty() ? Message::tr("This season has no classes.")
                                                 : notOneOf(settings.text("class"), classes));
    if (settings.integer("season", 1, maxYear, season.year) != season.year)
        settings.fail("season", Message::tr("This scenario is not of that season."));
    settings.flag("historic", true);
    season.isCalendarOpen = !settings.flag("wholeCalendar", !season.isCalendarOpen);
    afterRound(season, settings);
}

TableSources tables(const Scenario& season, const Settings& settings) {
    SettingsReader reader(settings);
    const int round = afterRound(season, reader);
    const auto shared = std::make_shared<const Scenario>(season);
    const QString carClass = reader.has("class") ? classNamed(season, reader.text("class")) : QString();
    const auto maker = [round](auto function) -> TableMaker {
        return [=](const Scenario& part, [[maybe_unused]] const Cancelled& cancelled) {
            if constexpr (std::invocable<decltype(function), const Scenario&, int, const Cancelled&>)
                return function(part, round, cancelled);
            else
                return function(part, round);
        };
    };
    const auto byClass = [&](auto function) {
        return deferred(tableByClass, shared, carClass, maker(function));
    };
    // A list of results or decisions needs no overall order.
    const auto listed = [&](auto function) {
        return [=](const Cancelled&) {
            return function(carClass.isEmpty() ? *shared : inClass(*shared, carClass), round);
        };
    };
    return {
        {"drivers", Message::tr("Drivers"), byClass(driversTable)},
        {"teams", Message::tr("Teams"), byClass(teamsTable)},
        {"champions",
         isOver(season, round) && !season.isCalendarOpen ? Message::tr("Champions") : Message::tr("Leaders"),
         byClass(championsTable)},
        {"results", Message::tr("Results"), listed(resultsTable)},
        {"grid", Message::tr("Grid"), byClass(gridTable)},
        {"progress", Message::tr("Progress"), byClass(progressTable)},
        {"title", Message::tr("Title race"), byClass(titleTable)},
        {"systems", Message::tr("Every system"), byClass(systemsTable)},
        {"clinch", Message::tr("Title in the next race"), byClass(clinchTable)},
        {"team_clinch", Message::tr("Teams' title in the next round"), byClass(teamClinchTable)},
        {"penalties", Message::tr("Stewards' log"), listed(penaltiesTable)}};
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
    game.settings = {"points",       "season",        "afterRound", "class",      "historic", "cells",
                     "superscripts", "round",         "session",    "classified", "crew",     "penalties",
                     "repeat",       "wholeCalendar", "formulas",   "tied",       "twice"};
    game.importSettings = {"historic", "cells",     "superscripts", "round",    "session", "classified",
                           "crew",     "penalties", "repeat",       "formulas", "tied",    "twice"};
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
