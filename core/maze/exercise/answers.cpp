#include "core/maze/exercise/answers.h"

#include "core/maze/model/matrix.h"
#include "core/maze/rules/blasts.h"
#include "core/maze/search/solution.h"

namespace playbench::maze {
namespace {

/// The board that a call is about.
struct Board {
    Scenario scenario;
    bool isOwn = false; ///< It is the call's, not the user's.

    [[nodiscard]] Spotlight light(const std::vector<Position>& cells) const {
        Spotlight spotlight{isOwn ? std::any(scenario) : std::any()};
        for (const Position cell : cells)
            spotlight.places.append({cell.row, cell.column});
        return spotlight;
    }
};

Board boardOf(const Scenario& scenario, const Value& value) {
    if (value.isWord() && value.text == "matriz")
        return {scenario};
    if (value.kind != Value::List || value.items.empty() || value.items.front().kind != Value::List)
        refuseValue(value, python, Message::tr("matriz, or a list of rows"));
    const qsizetype columns = std::ssize(value.items.front().items);
    if (const std::optional<Problem> mistake = sizeMistake(std::ssize(value.items), columns))
        throw Refusal{mistake->message};
    MatrixReader reader(static_cast<int>(value.items.size()), static_cast<int>(columns));
    for (const Value& row : value.items) {
        QString symbols;
        for (const Value& cell : row.items) {
            const QString symbol = cell.isWord() ? cell.text : show(cell, python);
            if (symbol.size() != 1)
                refuseValue(cell, python, Message::tr("h, m, 0, 1 or s"));
            symbols += symbol;
        }
        if (const std::optional<Problem> mistake = reader.addRow(symbols))
            throw Refusal{mistake->message};
    }
    Board board{reader.scenario(), true};
    board.scenario.range = scenario.range;
    return board;
}

Value pairOf(Position cell) {
    return tuple({number(cell.row), number(cell.column)});
}

} // namespace

Value matrixOf(const Scenario& board) {
    Value rows = list({});
    for (int row = 0; row < board.grid.rows(); ++row)
        rows.items.push_back(listOf(matrixRow(board, row), [](QChar symbol) {
            return symbol.isDigit() ? number(symbol.digitValue()) : string(symbol);
        }));
    return rows;
}

std::optional<Scenario> bombed(Scenario board, Position cell) {
    if (!obstruction(board.grid, cell).isEmpty())
        return std::nullopt;
    board.bombs = {{cell}};
    return afterBombs(board);
}

Answer whereHeIs(const Scenario& scenario, const Values& arguments) {
    const Board board = boardOf(scenario, arguments[0]);
    if (!board.scenario.start)
        throw Refusal{Message::tr("Bomberman is not on the board.")};
    const Position start = *board.scenario.start;
    const auto step = [board, start](qint64 row) -> Step {
        if (row == start.row)
            return {Message::tr("The 1 is at %1.").with(describePosition(start)), board.light({start})};
        std::vector<Position> cells;
        for (int column = 0; column < board.scenario.grid.columns(); ++column)
            cells.push_back({static_cast<int>(row), column});
        return {Message::tr("Row %1 has no 1.").with(row), board.light(cells)};
    };
    return {std::vector{show(list({number(start.column), number(start.row)}), python)},
            {start.row + 1, step},
            board.light({}),
            board.light({start})};
}

Answer afterABomb(const Scenario& scenario, const Values& arguments) {
    const Board board = boardOf(scenario, arguments[0]);
    const Grid& grid = board.scenario.grid;
    const Position cell{numberIn(arguments[1], python, 0, grid.rows() - 1),
                        numberIn(arguments[2], python, 0, grid.columns() - 1)};
    const std::optional<Scenario> after = bombed(board.scenario, cell);
    Scenario result = after.value_or(board.scenario);
    result.bombs.clear();
    Answer answer{
        std::vector{pythonMatrix(result).simplified()}, {}, board.light({cell}), board.light({cell})};
    if (!after) {
        answer.steps = Steps{
            {Message::tr("%1 The matrix stays as it is.").with(obstruction(grid, cell)), answer.question}};
        return answer;
    }
    const Blast blast = blastAt(grid, cell, board.scenario.range);
    answer.result = board.light(blast.cells());
    Steps steps{{Message::tr("The bomb is at %1.").with(describePosition(cell)), answer.question}};
    for (size_t way = 0; way < directions.size(); ++way) {
        const Position end = cell + directions[way] * std::max<int>(1, blast.lengths[way]);
        const Message fate = !grid.contains(end)              ? Message::tr("%1 is off the board.")
                             : blast.breaks[way]              ? Message::tr("%1 is brick, and becomes 0.")
                             : grid.at(end) == Tile::Concrete ? Message::tr("%1 is concrete, and stands.")
                                                              : Message::tr("%1 has nothing to break.");
        steps.push_back(
            {fate.with(show(pairOf(end), python)), board.light({grid.contains(end) ? end : cell})});
    }
    steps.push_back({Message::tr("The matrix afterwards."), Board{result, true}.light(blast.bricks())});
    answer.steps = steps;
    return answer;
}

Answer wayOut(const Scenario& scenario, const Values& arguments) {
    // As everywhere in the tab, the placed bombs have gone off before he sets out.
    const Board given = boardOf(scenario, arguments[0]);
    const Board board = given.scenario.bombs.isEmpty() ? given : Board{afterBombs(given.scenario), true};
    if (const Message missing = missingMarkers(board.scenario); !missing.isEmpty())
        throw Refusal{missing};
    const auto route = std::make_shared<const Route>(
        freeRoute(board.scenario.grid, *board.scenario.start, *board.scenario.exit));
    Answer answer{
        std::vector{show(listOf(*route, pairOf), python)}, {}, board.light({}), board.light(*route)};
    const auto step = [board, route](qint64 index) -> Step {
        const Message text = index == 0 ? Message::tr("Start at %1.")
                             : index + 1 == std::ssize(*route)
                                 ? Message::tr("%1 is the s: the list is complete, after %n step(s).",
                                               nullptr, static_cast<int>(index))
                                 : Message::tr("%1 is free and not yet visited: go on from there.");
        constexpr qint64 longestTrail = 200;
        return {text.with(show(pairOf((*route)[index]), python)),
                board.light(
                    {route->begin() + std::max<qint64>(0, index - longestTrail), route->begin() + index + 1}),
                static_cast<int>(index)};
    };
    answer.steps = route->empty()
                       ? Lazy<Step>(Steps{{Message::tr("No way of zeros leads from Bomberman to the s."),
                                           answer.question}})
                       : Lazy<Step>(std::ssize(*route), step);
    return answer;
}

} // namespace playbench::maze
