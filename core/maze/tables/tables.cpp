#include "core/maze/tables/tables.h"

#include "core/maze/model/matrix.h"
#include "core/maze/model/subject.h"
#include "core/maze/tables/search_tables.h"

namespace playbench::maze {
namespace {

using enum ColumnType;

Column rowColumn() {
    return {"row", Number, Message::tr("Row (y)"), Message::tr("From 0 at the top.")};
}

Column columnColumn() {
    return {"column", Number, Message::tr("Column (x)"), Message::tr("From 0 at the left.")};
}
using SharedSolution = std::shared_ptr<const Solution>;

Table summaryTable(const Scenario& scenario, const SharedSolution& solution) {
    const auto part = [](const std::optional<Position>& cell, int Position::* member) {
        return cell ? Cell((*cell).*member) : Cell();
    };
    const Cell steps = solution->route.empty() ? Cell() : Cell(solution->route.size() - 1);
    Table table =
        makeTable({{"rows", Number, Message::tr("Rows")},
                   {"columns", Number, Message::tr("Columns")},
                   {"start_row", Number, Message::tr("Bomberman's row (y)")},
                   {"start_column", Number, Message::tr("Bomberman's column (x)")},
                   {"exit_row", Number, Message::tr("Exit's row (y)")},
                   {"exit_column", Number, Message::tr("Exit's column (x)")},
                   {"bricks_destroyed", Number, Message::tr("Broken by placed bombs"),
                    Message::tr("Bricks, not counting those that he bombs.")},
                   {"free_steps", Number, Message::tr("Free route's steps"),
                    Message::tr("The shortest walk over empty cells.")},
                   {"bombs_needed", Number, Message::tr("Bombs needed"),
                    Message::tr("The fewest further bombs, if his own blasts did not hurt him.")},
                   {"bomb_route_steps", Number, Message::tr("Bomb route's steps"),
                    Message::tr("The shortest walk among those with the fewest bombs.")},
                   {"survivable", Flag, Message::tr("Survives his own bombs"),
                    Message::tr("On the board that the placed bombs leave, as if they could not hurt him.")}},
                  {{scenario.grid.rows(), scenario.grid.columns(), part(scenario.start, &Position::row),
                    part(scenario.start, &Position::column), part(scenario.exit, &Position::row),
                    part(scenario.exit, &Position::column), solution->detonation.bricksDestroyed,
                    solution->hasFreeRoute() ? steps : Cell(),
                    solution->route.empty() ? Cell() : Cell(solution->drops.size()), steps,
                    scenario.start && scenario.exit ? Cell(solution->survival.reachesExit) : Cell()}});
    table.subject = [start = scenario.start, exit = scenario.exit](qint64, const QString& column) {
        return Subject{column.startsWith("exit_") ? exit : start};
    };
    return table;
}

Table walkTable(const Scenario& scenario, const SharedSolution& solution, bool exists) {
    return {.columns = {{"step", Number, Message::tr("Step")}, rowColumn(), columnColumn()},
            .rowCount = exists ? std::ssize(solution->route) : 0,
            .row = [solution](qint64 step) -> Row {
                return {step, solution->route[step].row, solution->route[step].column};
            },
            .note = exists ? Message() : routeVerdict(scenario, *solution),
            .subject = [solution](qint64 step, const QString&) { return Subject{solution->route[step]}; }};
}

Table freeRouteTable(const Scenario& scenario, const SharedSolution& solution) {
    return walkTable(scenario, solution, solution->hasFreeRoute());
}

Table bombRouteTable(const Scenario& scenario, const SharedSolution& solution) {
    Table table = walkTable(scenario, solution, !solution->route.empty());
    table.columns.push_back(
        {"bomb", Flag, Message::tr("Drops a bomb"), Message::tr("To break the brick ahead.")});
    table.row = [walk = table.row, solution](qint64 step) {
        Row row = walk(step);
        row.emplace_back(std::ranges::binary_search(solution->drops, step));
        return row;
    };
    return table;
}

/// One cell that a blast covers.
struct BurntCell {
    const Blast& blast;
    Position cell;
    bool breaksBrick;
};

Table blastsTable(const Scenario& scenario, const SharedSolution& solution) {
    std::vector<qint64> firstRows{0};
    for (const Blast& blast : solution->detonation.blasts)
        firstRows.push_back(firstRows.back() +
                            std::accumulate(blast.lengths.begin(), blast.lengths.end(), 1));
    const auto locate = [solution, firstRows](qint64 index) -> BurntCell {
        const auto first = std::ranges::upper_bound(firstRows, index) - 1;
        const Blast& blast = solution->detonation.blasts[first - firstRows.begin()];
        int distance = static_cast<int>(index - *first);
        size_t arm = 0;
        for (; distance > blast.lengths[arm]; ++arm)
            distance -= blast.lengths[arm];
        return {blast, blast.centre + directions[arm] * distance,
                blast.breaks[arm] && distance == blast.lengths[arm]};
    };
    const auto row = [locate](qint64 index) -> Row {
        const auto [blast, cell, breaksBrick] = locate(index);
        return {blast.tick, blast.centre.row, blast.centre.column, cell.row, cell.column, breaksBrick};
    };
    return {.columns = {{"tick", Number, Message::tr("Tick")},
                        {"bomb_row", Number, Message::tr("Bomb's row")},
                        {"bomb_column", Number, Message::tr("Bomb's column")},
                        rowColumn(),
                        columnColumn(),
                        {"brick", Flag, Message::tr("Breaks a brick")}},
            .rowCount = firstRows.back(),
            .row = row,
            .note = scenario.bombs.isEmpty() ? Message::tr("No bombs are placed.") : Message(),
            .subject = [locate](qint64 index, const QString&) { return Subject{locate(index).cell}; }};
}

Table boardTable(const Scenario& scenario) {
    Table table{.rowCount = scenario.grid.rows(), .hasHeader = false};
    for (int column = 0; column < scenario.grid.columns(); ++column)
        table.columns.push_back({QString::number(column), Text, Message::verbatim(QString::number(column))});
    table.row = [scenario](qint64 index) {
        Row row;
        row.reserve(scenario.grid.columns());
        for (const QChar symbol : matrixRow(scenario, static_cast<int>(index)))
            row.emplace_back(QString(symbol));
        return row;
    };
    table.subject = [](qint64 row, const QString& column) {
        return Subject{Position{static_cast<int>(row), column.toInt()}};
    };
    return table;
}

} // namespace

TableSources routeTables(const Scenario& scenario, const SharedSolution& solution) {
    const auto solved = [&](Table (*make)(const Scenario&, const SharedSolution&)) {
        return [=](const Cancelled& cancelled) {
            return make(scenario,
                        solution ? solution : std::make_shared<const Solution>(solve(scenario, cancelled)));
        };
    };
    return {{"summary", Message::tr("Summary"), solved(summaryTable)},
            {"route", Message::tr("Free route"), solved(freeRouteTable)},
            {"bomb_route", Message::tr("Bomb route"), solved(bombRouteTable)},
            {"blasts", Message::tr("Blasts"), solved(blastsTable)},
            {"board", Message::tr("Matrix"), [scenario](const Cancelled&) { return boardTable(scenario); }},
            {"board_after", Message::tr("Matrix after the bombs"),
             [scenario](const Cancelled&) { return boardTable(afterBombs(scenario)); }}};
}

Problems findProblems(const Scenario& scenario) {
    const Message missing = missingMarkers(scenario);
    if (missing.isEmpty())
        return {};
    return {note("missing-marker", Message::tr("The board"), missing)};
}

} // namespace playbench::maze
