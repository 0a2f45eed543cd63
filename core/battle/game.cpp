#include "core/battle/game.h"

#include "core/battle/exercise.h"
#include "core/battle/import/formats.h"
#include "core/battle/pokemon.h"
#include "core/battle/scenario_file.h"
#include "core/battle/search/search_tables.h"
#include "core/battle/showdown.h"
#include "core/battle/tables.h"
#include "core/battle/validation.h"
#include "core/common/names.h"

namespace playbench::battle {
namespace {

Scenario blank() {
    const auto team = [](const QString& species) {
        return Team{makePokemon(**findSpecies(species), 50, Rules::Practice)};
    };
    return {.teams = {team("Charmander"), team("Bulbasaur")}};
}

void configure(Scenario& scenario, SettingsReader& settings) {
    scenario.seed = static_cast<quint32>(
        settings.wideInteger("seed", 0, std::numeric_limits<quint32>::max(), scenario.seed));

    scenario.battles = settings.integer("battles", 1, maxBattles, scenario.battles);
    scenario.thinking = settings.integer("thinking", 1, maxThinking, scenario.thinking);
    if (settings.has("clauses"))
        scenario.clauses = {};
    for (const QString& name :
         settings.text("clauses").toLower().remove(' ').split(',', Qt::SkipEmptyParts)) {
        if (const qsizetype clause = tokenIds(clauseTokens()).indexOf(name); clause >= 0)
            scenario.clauses[clause] = true;
        else if (name != "none")
            settings.fail("clauses", notOneOf(name, tokenIds(clauseTokens()) << "none"));
    }
    scenario.plays = {settings.choice("playerPlays", policyTokens(), scenario.plays[Player]),
                      settings.choice("rivalPlays", policyTokens(), scenario.plays[Rival])};
    if (scenario.plays[Player] == Policy::Never)
        settings.fail("playerPlays", notOneOf("never", {"random", "smart", "expert"}));
}

TableSources tables(const Scenario& scenario, const Settings&) {
    const auto played = std::make_shared<const Replay>(replay(scenario));
    const Simulation simulation{scenario.plays, scenario.seed, scenario.battles};
    const auto searched = [&](auto make) {
        return [=](const Cancelled& cancelled) { return make(scenario, *played, cancelled); };
    };
    return {{"log", Message::tr("Log"), deferred(logTable, played)},
            {"damage", Message::tr("Damage"), [played](const Cancelled&) { return damageTable(*played); }},
            {"knockout", Message::tr("Knockout"), deferred(knockoutTable, played)},
            {"odds", Message::tr("Odds"), deferred(oddsTable, played, simulation)},
            {"move_odds", Message::tr("Odds by move"), deferred(moveOddsTable, played, simulation)},
            {"advice", Message::tr("Advice"), searched(detail::adviceTable)},
            {"matchups", Message::tr("Matchups"), searched(detail::matchupsTable)},
            {"review", Message::tr("Review"), searched(detail::reviewTable)}};
}

Problems findProblems(const Scenario& scenario) {
    const std::optional<Problem> stop = replay(scenario).stop;
    return stop ? Problems{*stop} : Problems();
}

} // namespace

Game<Scenario> game() {
    return {.name = "battle",
            .title = Message::tr("Pokémon"),
            .settings = {"seed", "battles", "playerPlays", "rivalPlays", "thinking", "clauses", "team",
                         "rivalTeam", "side"},
            .examples = {{"battle-exercise", Message::tr("The exercise: Charmander against Bulbasaur")},
                         {"battle-exercise-played", Message::tr("The exercise, played to its end")},
                         {"battle-starters", Message::tr("Red and Blue: two starters")},
                         {"battle-journey", Message::tr("Red and Blue: six against six")},
                         {"battle-league", Message::tr("Red and Blue: level 100, against a smart rival")}},
            .exercise = exerciseItems(),
            .blank = blank,
            .read = readScenario,
            .write = writeScenario,
            .recognise = recognise,
            .import = importTeams,
            .configure = configure,
            .tables = tables,
            .problems = findProblems,
            .extend = detail::withTeams,
            .importSettings = {"team", "rivalTeam", "side"},
            .validate = detail::validate,
            .exchange = detail::exchange()};
}

} // namespace playbench::battle
