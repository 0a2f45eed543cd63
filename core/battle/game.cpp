#include "core/battle/game.h"

#include "core/battle/exercise/sheet.h"
#include "core/battle/import/replay_import.h"
#include "core/battle/import/showdown.h"
#include "core/battle/model/pokemon.h"
#include "core/battle/model/scenario_file.h"
#include "core/battle/model/validation.h"
#include "core/battle/tables/positions.h"
#include "core/battle/tables/review.h"
#include "core/battle/tables/search_tables.h"
#include "core/battle/tables/tables.h"
#include "core/battle/tables/targets.h"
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
    if (settings.has("attacker"))
        settings.report("attacker", attackerNamed(replay(scenario), settings.text("attacker")).problems());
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

TableSources tables(const Scenario& scenario, const Settings& settings) {
    const auto played = std::make_shared<const Replay>(replay(scenario));
    const Simulation simulation{scenario.plays, scenario.seed, scenario.battles};
    const auto searched = [&](auto make) {
        return [=](const Cancelled& cancelled) { return make(scenario, *played, cancelled); };
    };
    return {{"log", Message::tr("Log"), deferred(logTable, played)},
            {"damage", Message::tr("Damage"), [played](const Cancelled&) { return damageTable(*played); }},
            {"targets", Message::tr("Targets"),
             [played, name = settings.value("attacker")](const Cancelled&) {
                 const Result<std::pair<Side, int>> attacker = attackerNamed(*played, name);
                 return attacker ? targetsTable(*played, attacker->first, attacker->second)
                                 : Table{.note = attacker.problems().front().message};
             }},
            {"knockout", Message::tr("Knockout"), deferred(knockoutTable, played)},
            {"odds", Message::tr("Odds"), deferred(oddsTable, played, simulation)},
            {"move_odds", Message::tr("Odds by move"), deferred(moveOddsTable, played, simulation)},
            {"advice", Message::tr("Advice"), searched(adviceTable)},
            {"matchups", Message::tr("Matchups"), searched(matchupsTable)},
            {"review", Message::tr("Review"),
             [=](const Cancelled& cancelled) {
                 return reviewTable(scenario, *played, ReviewDepth::Refined, cancelled);
             }},
            {"positions", Message::tr("Positions"), deferred(positionsTable, played)}};
}

Problems findProblems(const Scenario& scenario) {
    const std::optional<Problem> stop = replay(scenario).stop;
    return stop ? Problems{*stop} : Problems();
}

/// Turns played on the same teams are a game, not an edit.
Effort effortIn(const Scenario& original, Scenario changed) {
    const bool isPlayed = !changed.turns.isEmpty();
    changed.turns = original.turns;
    changed.seed = original.seed;
    if (changed != original)
        return Effort::Work;
    return isPlayed ? Effort::Slight : Effort::None;
}

} // namespace

Game<Scenario> game() {
    Game<Scenario> game;
    game.name = "battle";
    game.title = Message::tr("Pokémon");
    game.settings = {"attacker", "seed", "battles",   "playerPlays", "rivalPlays", "thinking",
                     "clauses",  "team", "rivalTeam", "side",        "you"};
    game.importSettings = {"team", "rivalTeam", "side", "you"};
    game.examples = {{"battle-rivals", Message::tr("Three against three")},
                     {"battle-journey", Message::tr("Six against six")},
                     {"battle-exercise", Message::tr("The exercise's duel")},
                     {"battle-exercise-played", Message::tr("The exercise, played to its end")},
                     {"battle-starters", Message::tr("Two starters")},

                     {"battle-league", Message::tr("Level 100, against a smart rival")}};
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

} // namespace playbench::battle
