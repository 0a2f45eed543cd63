#include "core/maze/exercise/sheet.h"

#include "core/classroom/kit.h"
#include "core/files/import_options.h"
#include "core/maze/exercise/answers.h"
#include "core/maze/model/matrix.h"
#include "core/maze/rules/blasts.h"

namespace playbench::maze {
namespace {

/// A student's search may be recursive, and slow.
constexpr int mostCells = 400;

int cellsOf(const Scenario& board) {
    return board.grid.rows() * board.grid.columns();
}

Position anyCell(const Grid& grid, Random& random) {
    return {random.below(grid.rows()), random.below(grid.columns())};
}

int freeNeighbours(const Grid& grid, Position cell) {
    return static_cast<int>(
        std::ranges::count(directions, Tile::Empty, [&](Position way) { return grid.at(cell + way); }));
}

/// Walls of both kinds all over, and Bomberman.
Scenario walledBoard(Random& random, int size) {
    Scenario board{Grid(random.between(1, size + 1), random.between(2, size + 2))};
    for (int row = 0; row < board.grid.rows(); ++row)
        for (int column = 0; column < board.grid.columns(); ++column)
            board.grid.set({row, column}, random.below(2) == 0 ? Tile::Brick : Tile::Concrete);
    board.start = anyCell(board.grid, random);
    board.grid.set(*board.start, Tile::Empty);
    return board;
}

Scenario scatteredBoard(Random& random, int size) {
    Scenario board = walledBoard(random, size);
    for (int count = cellsOf(board) / 2; count > 0; --count)
        board.grid.set(anyCell(board.grid, random), Tile::Empty);
    return board;
}

/// Its free cells form a tree, so there is one way to the exit, among dead ends.
Scenario treeBoard(Random& random, int size) {
    Scenario board = walledBoard(random, size);
    std::vector<Position> open{*board.start};
    for (int tries = cellsOf(board) * 8; tries > 0; --tries)
        if (const Position cell = anyCell(board.grid, random);
            board.grid.at(cell) != Tile::Empty && freeNeighbours(board.grid, cell) == 1) {
            board.grid.set(cell, Tile::Empty);
            open.push_back(cell);
        }
    board.exit = anyOf(open, random);
    return board;
}

/// The exam promises one free path, which a plain search may take to mean that there are no loops.
bool hasLoop(const Scenario& board) {
    std::vector<Position> reached{*board.start};
    qsizetype ends = 0;
    for (size_t index = 0; index < reached.size(); ++index) {
        ends += freeNeighbours(board.grid, reached[index]);
        for (const Position way : directions)
            if (const Position next = reached[index] + way;
                board.grid.at(next) == Tile::Empty && std::ranges::count(reached, next) == 0)
                reached.push_back(next);
    }
    return ends / 2 >= std::ssize(reached);
}

Value cellOf(Position cell) {
    return list({number(cell.row), number(cell.column)});
}

/// The exit only comes in with the third item.
Scenario withoutExit(Scenario board) {
    board.exit.reset();
    return board;
}

bool isUsable(const Scenario& board) {
    return board.start && cellsOf(board) <= mostCells;
}

Case positionCase(const Scenario& board) {
    return {showCall("posicion", {matrixOf(board)}, python),
            show(list({matrixOf(board), cellOf(*board.start)}), python), cellsOf(board)};
}

Cases positionCases(const Scenario& scenario) {
    return withRandomCases(
        isUsable(scenario) ? Cases{positionCase(withoutExit(scenario))} : Cases(), 6,
        [](Random& random, int size) { return positionCase(scatteredBoard(random, size)); });
}

Cases bombCases(const Scenario& scenario) {
    const auto caseOf = [&scenario](Scenario board, Position cell) {
        board.range = scenario.range;
        const std::optional<Scenario> after = bombed(board, cell);
        return Case{showCall("poner_bomba", {matrixOf(board), number(cell.row), number(cell.column)}, python),
                    show(list({matrixOf(board), cellOf(cell), after ? matrixOf(*after) : list({})}), python),
                    cellsOf(board)};
    };
    Cases cases;
    Random chooser(1);
    for (int count = isUsable(scenario) ? 20 : 0; count > 0; --count)
        cases.push_back(caseOf(withoutExit(scenario), anyCell(scenario.grid, chooser)));
    return withRandomCases(
        cases, 6,
        [&](Random& random, int size) {
            Scenario board = scatteredBoard(random, size);
            const Position cell = anyCell(board.grid, random);
            if (random.below(2) == 0)
                board.grid.set(cell, Tile::Empty);
            return caseOf(board, cell);
        },
        160);
}

std::optional<Case> routeCase(const Scenario& board) {
    const Route route =
        board.exit && board.exit != board.start ? freeRoute(board.grid, *board.start, *board.exit) : Route();
    // Without its ends, the way to a neighbour would look like none.
    if (route.size() < 3 || hasLoop(board))
        return std::nullopt;
    return Case{showCall("camino", {matrixOf(board)}, python),
                show(list({matrixOf(board), listOf(route, cellOf)}), python), cellsOf(board)};
}

Cases routeCases(const Scenario& scenario) {
    const std::optional<Case> own = isUsable(scenario) ? routeCase(afterBombs(scenario)) : std::nullopt;
    return withRandomCases(own ? Cases{*own} : Cases(), 7,
                           [](Random& random, int size) { return routeCase(treeBoard(random, size)); });
}

/// The placed bombs, then the free cells beside a brick.
std::vector<Values> bombSuggestions(const Scenario& board) {
    constexpr int searched = 20;
    std::vector<Position> cells;
    for (const Bomb& bomb : board.bombs.mid(0, searched))
        cells.push_back(bomb.position);
    for (int row = 0; row < std::min(searched, board.grid.rows()); ++row)
        for (int column = 0; column < std::min(searched, board.grid.columns()); ++column)
            if (board.grid.at({row, column}) == Tile::Empty &&
                !blastAt(board.grid, {row, column}, board.range).bricks().empty())
                cells.push_back({row, column});
    cells.push_back(board.start.value_or(Position()));
    std::vector<Values> calls;
    for (const Position cell : cells)
        calls.push_back({name("matriz"), number(cell.row), number(cell.column)});
    return calls;
}

QString starterData(const Scenario& board) {
    return commented(Message::tr("'h' is concrete, 'm' brick, 0 free, 1 Bomberman and 's' the exit. A blast "
                                 "reaches %n cell(s) each way.",
                                 nullptr, board.range)
                         .translated(),
                     python) +
           "matriz = " + pythonMatrix(board).trimmed().replace("\n", "\n         ") + '\n';
}

ExerciseSheet withDemands(ExerciseSheet sheet) {
    sheet.demands = {Message::tr("Give each function a contract: what it takes, and what it gives. That is a "
                                 "fifth of each question's points.")};
    sheet.namesNoFunctions = true;
    sheet.functions.back().showsCase = true;
    for (Function& function : sheet.functions)
        function.points = function.item == "1" ? 5 : 10;
    return sheet;
}

} // namespace

const ExerciseSheet& exerciseSheet() {
    const auto wholeBoard = [](const std::any&) { return std::vector<Values>{{name("matriz")}}; };
    static const ExerciseSheet sheet = withDemands(
        {"maze",
         "maze",
         Message::tr("Bomberman's matrix"),
         python,
         "maze-exercise",
         {{"1",
           "posicion",
           {"matriz"},
           Message::tr("Where is Bomberman?"),
           Message::tr("Return [x, y]: the column and the row of the 1, from 0 at the top left."),
           "posicion(matriz)",
           onScenario<Scenario>(whereHeIs),
           wholeBoard,
           onScenario<Scenario>(positionCases)},
          {"2",
           "poner_bomba",
           {"matriz", "i", "j"},
           Message::tr("What is the matrix after a bomb?"),
           Message::tr("Return the matrix after a bomb at row i, column j turns to 0 the bricks that it "
                       "reaches up, down and sideways. A bomb on a wall changes nothing."),
           "poner_bomba(matriz, 3, 2)",
           onScenario<Scenario>(afterABomb),
           onScenario<Scenario>(bombSuggestions),
           onScenario<Scenario>(bombCases)},
          {"3",
           "camino",
           {"matriz"},
           Message::tr("What is the way to the exit?"),
           Message::tr("Return the cells, as (row, column), of the way over zeros from Bomberman to the s."),
           "camino(matriz)",
           onScenario<Scenario>(wayOut),
           wholeBoard,
           onScenario<Scenario>(routeCases)}},
         [](const std::any&) { return QStringList{"matriz"}; },
         onScenario<Scenario>(starterData),
         {},
         [](const std::any&, const Function&, Values arguments) { return arguments; }});
    return sheet;
}

} // namespace playbench::maze
