#include "core/maze/game.h"

#include "core/common/numbers.h"
#include "core/maze/exercise/sheet.h"
#include "core/maze/import/formats.h"
#include "core/maze/import/import.h"
#include "core/maze/model/edits.h"
#include "core/maze/model/scenario_file.h"
#include "core/maze/model/validation.h"
#include "core/maze/tables/search_tables.h"
#include "core/maze/tables/tables.h"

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
    if (const std::optional<Problem> mistake = markerMistake(grid, cell))
        return settings.fail(key, mistake->message);
    marker = cell;
}

Algorithm algorithmIn(SettingsReader& settings) {
    return settings.choice("algorithm", algorithmTokens(), Algorithm::Breadth);
}

void configure(Scenario& scenario, SettingsReader& settings) {
    algorithmIn(settings);
    scenario.range = settings.integer("range", 1, maxRange, scenario.range);
    scenario.fuse = settings.integer("fuse", minFuse, maxFuse, scenario.fuse);
    if (settings.has("bombsAllowed"))
        scenario.bombsAllowed = settings.integer("bombsAllowed", 0, maxBombs, 0);
    if (settings.has("ticksAllowed"))
        scenario.ticksAllowed = settings.integer("ticksAllowed", 1, maxTicksAllowed, 1);
    configureMarker("start", scenario.grid, scenario.start, settings);
    configureMarker("exit", scenario.grid, scenario.exit, settings);
    for (const Problem& mistake : validate(scenario))
        settings.fail(settings.has("exit") ? "exit" : "start", mistake.message);
}

Result<Scenario> importFiles(std::optional<Scenario> open, const TextFiles& files,
                             const ImportOptions& options) {
    return withBoard(std::move(open).value_or(Scenario()), files, options);
}

} // namespace

Game<Scenario> game() {
    Game<Scenario> game;
    game.name = "maze";
    game.title = Message::tr("Bomberman");
    game.settings = {"range",     "fuse",  "bombsAllowed", "ticksAllowed", "start",     "exit",
                     "algorithm", "tiles", "layer",        "board",        "templates", "formulas"};
    game.importSettings = {"tiles", "layer", "board", "templates", "formulas"};
    game.examples = {{"maze-walled-in", Message::tr("Walled in by bricks")},
                     {"maze-exercise", Message::tr("The exam's board")},
                     {"maze-bomb", Message::tr("The exam's board, with the exit behind a brick")},
                     {"maze-blast", Message::tr("The exam's board, with a bomb")},
                     {"maze-chain", Message::tr("An arena with chain reactions")}};
    game.sheets = {&exerciseSheet()};
    game.formats = importFormats();
    game.exports = {{"tmx", Message::tr("Tiled map"), onScenario<Scenario>(writeTmx)},
                    {"map", Message::tr("Moving AI map"), onScenario<Scenario>(writeMovingAi)}};
    game.blank = blank;
    game.read = readScenario;
    game.write = writeScenario;
    game.validate = validate;
    game.configure = configure;
    game.tables = [](const Scenario& scenario, const Settings& settings) {
        SettingsReader reader(settings);
        return allTables(scenario, {}, {}, algorithmIn(reader));
    };
    game.problems = findProblems;
    game.import = importFiles;
    game.summarise = summarise;
    game.describeChange = describeChange;
    return game;
}

} // namespace playbench::maze
