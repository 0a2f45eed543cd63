// A program written against b61dc5d. Never edit it: if it stops building or passing, a release has broken its
// promise.
#include "core/battle/odds.h"
#include "core/battle/replay.h"
#include "core/championship/outlook.h"
#include "core/common/csv.h"
#include "core/common/language.h"
#include "core/lawn/combat.h"
#include "core/maze/game.h"
#include "core/maze/routes.h"
#include "core/scenario/envelope.h"
#include "core/scenario/load.h"

#include <QCoreApplication>

#include <cstdio>

using namespace playbench;

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
    std::printf("%s: %s\n", holds ? "ok" : "FAILED", what);
    failures += !holds;
}

void useTheEngines() {
    lawn::Scenario garden;
    garden.lanes.push_back(
        lawn::makeLane(lawn::Terrain::Land, garden.columns, {{"peaShooter(3)"}}, {"flagZombie"}));
    expect(lawn::simulate(garden).front().outcome == lawn::Outcome::Defended, "a lawn built in code");

    maze::Grid grid(3, 3);
    grid.set({0, 1}, maze::Tile::Concrete);
    expect(maze::freeRoute(grid, {0, 0}, {0, 2}).size() == 5, "a route round a wall");

    const battle::Replay start = battle::replay(loadExample("battle-exercise")->as<battle::Scenario>());
    const battle::Simulation simulation{{battle::Policy::Smart, battle::Policy::Never}, 1, 100};
    expect(battle::simulate(start.setup, start.state, simulation).playerWins == 100,
           "odds against a rival that never attacks");
}

void useTheFiles() {
    const Input csv{"season.csv", "race,position,driver\nSpa,1,Ann\nSpa,2,Bob\nMonza,1,Ann\nMonza,2,Bob\n"};
    const Result<AnyScenario> season = loadScenario({csv}, {"championship", {{"points", "10,6"}}, {}});
    expect(championship::progressOf(season->as<championship::Scenario>()).back().front().points ==
               Fraction(20),
           "an imported season");

    const Result<AnyScenario> again =
        readScenario({"s.playbench", QString::fromUtf8(writeScenario(*season))});
    const TableSources tables = tablesOf(*again);
    expect(toCsv(findTable(tables, "progress")->make({})).endsWith("2,Bob,12,2\r\n"), "a table after a save");

    const Game<maze::Scenario> game = maze::game();
    const TextFiles board{*decodeText({"board.txt", "10s\n"})};
    expect(game.recognise(board, {}) != Likeness::None && game.import(board, {})->grid.columns() == 3,
           "one game's importer");

    const Table own{{{"n", ColumnType::Number}}, 1, [](qint64 row) { return Row{row}; }};
    expect(toCsv(own) == "n\r\n0\r\n", "a table of one's own");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    useTheEngines();
    useTheFiles();
    useLanguage("es");
    expect(displayText(true) == "Sí", "the translations");
    return failures == 0 ? 0 : 1;
}
