#include "core/maze/game.h"

#include "core/common/numbers.h"
#include "core/maze/edits.h"
#include "core/maze/exercise.h"
#include "core/maze/import.h"
#include "core/maze/import/formats.h"
#include "core/maze/scenario_file.h"
#include "core/maze/search/search_tables.h"
#include "core/maze/tables.h"
#include "core/maze/validation.h"

namespace playbench::maze {
namespace {

Scenario blank() {
    Scenario level{Grid(11, 15, Tile::Concrete), Position{1, 1}, Position{9, 13}};
    paintArea(level, areaBetween(*level.start, *level.exit), Tile::Empty);
    return level;
}

void configureMarker(const QString& key, const Grid& grid, std::optional<Position>& marker,
                     SettingsReader& settings) {
    if (!settings.has(key))
        return;
    const QString text = settings.text(key);
    const std::optional<qint64> row = parseInteger(text.section(',', 0, 0));
    const std::optional<qint64> column = parseInteger(text.section(',', 1, 1));
    if (!row || !column || text.count(',') != 1 ||
        std::max(std::abs(*row), std::abs(*column)) > std::numeric_limits<int>::max())
        return settings.fail(key, Message::tr("“%1” must have the form ROW,COLUMN.").with(excerpt(text)));
    const Position cell{static_cast<int>(*row), static_cast<int>(*column)};
    if (const std::optional<Problem> mistake = detail::markerMistake(grid, cell))
        return settings.fail(key, mistake->message);
    marker = cell;
}

detail::Algorithm algorithmIn(SettingsReader& settings) {
    return settings.choice("algorithm", detail::algorithmTokens(), detail::Algorithm::Breadth);
}

void configure(Scenario& scenario, SettingsReader& settings) {
    algorithmIn(settings);
    scenario.range = settings.integer("range", 1, maxRange, scenario.range);
    scenario.fuse = settings.integer("fuse", minFuse, maxFuse, scenario.fuse);
    configureMarker("start", scenario.grid, scenario.start, settings);
    configureMarker("exit", scenario.grid, scenario.exit, settings);
    for (const Problem& mistake : detail::validate(scenario))
        settings.fail(settings.has("exit") ? "exit" : "start", mistake.message);
}

} // namespace

Game<Scenario> game() {
    return {.name = "maze",
            .title = Message::tr("Bomberman"),
            .settings = {"range", "fuse", "start", "exit", "algorithm", "tiles", "layer", "board"},
            .examples = {{"maze-exercise", Message::tr("The exam's board")},
                         {"maze-bomb", Message::tr("The exam's board, with the exit behind a brick")},
                         {"maze-blast", Message::tr("The exam's board, with a bomb")},
                         {"maze-chain", Message::tr("An arena with chain reactions")}},
            .exercise = exerciseItems(),
            .blank = blank,
            .read = readScenario,
            .write = writeScenario,
            .recognise = recognise,
            .import = importMaze,
            .configure = configure,
            .tables =
                [](const Scenario& scenario, const Settings& settings) {
                    SettingsReader reader(settings);
                    return detail::allTables(scenario, {}, {}, algorithmIn(reader));
                },
            .problems = findProblems,
            .extend = detail::withBoard,
            .importSettings = {"tiles", "layer", "board"},
            .validate = detail::validate,
            .exchange = detail::exchange()};
}

} // namespace playbench::maze
