#include "core/maze/tables/search_tables.h"

#include "core/maze/model/subject.h"
#include "core/maze/tables/tables.h"

namespace playbench::maze {
namespace {

using enum ColumnType;

Table planTable(const SharedProspect& prospect) {
    return {.columns = {{"tick", Number, Message::tr("Tick"),
                         Message::tr("At which he acts. Dropping a bomb takes no time.")},
                        {"row", Number, Message::tr("Row")},
                        {"column", Number, Message::tr("Column")},
                        {"action", Text, Message::tr("Action")}},
            .rowCount = prospect->plan ? std::ssize(prospect->plan->actions()) : 0,
            .row = [prospect](qint64 index) -> Row {
                const auto [tick, cell] = prospect->plan->placeBefore(index);
                return {tick, cell.row, cell.column,
                        tokenOf(actionTokens(), prospect->plan->actions()[index])};
            },
            .note = prospect->plan ? Message() : prospect->verdict,
            .subject =
                [prospect](qint64 index, const QString&) {
                    return Subject{.tick = prospect->plan->placeBefore(index).first};
                }};
}

Table withPlanColumns(Table summary, const Prospect& prospect) {
    summary.columns.insert(summary.columns.end(),
                           {{"winnable", Flag, Message::tr("Can be won"),
                             Message::tr("By Play's rules. Empty if the search could not tell.")},
                            {"plan_ticks", Number, Message::tr("Plan's ticks")},
                            {"plan_bombs", Number, Message::tr("Plan's bombs")},
                            {"plan_shortest", Flag, Message::tr("Proved quickest")}});
    Row row = summary.row(0);
    row.emplace_back(prospect.isWinnable);
    if (prospect.plan)
        row.insert(row.end(), {prospect.plan->ticks(), prospect.plan->drops().size(), prospect.isShortest});
    row.resize(summary.columns.size());
    summary.row = [row](qint64) { return row; };
    return summary;
}

Table searchTable(const Scenario& level, Algorithm algorithm, const Cancelled& cancelled) {
    const auto steps = std::make_shared<const std::vector<SearchTrace::Expansion>>(
        traceSearch(level, algorithm, cancelled).expansions);
    return {.columns = {{"step", Number, Message::tr("Step")},
                        {"row", Number, Message::tr("Row")},
                        {"column", Number, Message::tr("Column")},
                        {"distance", Number, Message::tr("Distance"),
                         Message::tr("From Bomberman, by the way that the search came.")}},
            .rowCount = std::ssize(*steps),
            .row = [steps, columns = level.grid.columns()](qint64 step) -> Row {
                const auto [cell, distance] = (*steps)[step];
                return {step, cell / columns, cell % columns, distance};
            },
            .note = missingMarkers(level),
            .subject = [](qint64 step, const QString&) { return Subject{.searchStep = step}; }};
}

} // namespace

Table bombsTable(const Scenario& level) {
    std::map<Position, int> delays;
    for (const Bomb& bomb : level.bombs)
        delays.emplace(bomb.position, bomb.delay);
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Blast& blast : detonate(level.grid, level.bombs, level.range).blasts) {
        rows.push_back(
            {blast.tick, blast.centre.row, blast.centre.column, delays[blast.centre], blast.bricks().size()});
        subjects.push_back({blast.centre});
    }
    Table table = makeTable({{"tick", Number, Message::tr("Goes off"),
                              Message::tr("The tick, which another bomb's blast may bring forward.")},
                             {"row", Number, Message::tr("Row")},
                             {"column", Number, Message::tr("Column")},
                             {"delay", Number, Message::tr("Set for")},
                             {"bricks", Number, Message::tr("Bricks")}},
                            std::move(rows));
    table.note = level.bombs.isEmpty() ? Message::tr("No bombs are placed.") : Message();
    return playbench::withSubjects(table, subjects);
}

TableSources allTables(const Scenario& level, const std::shared_ptr<const Solution>& solution,
                       const SharedProspect& prospect, Algorithm algorithm) {
    const auto planned = [=](const Cancelled& cancelled) {
        return prospect ? prospect : std::make_shared<const Prospect>(prospectOf(level, cancelled));
    };
    TableSources sources = routeTables(level, solution);
    sources.front().make = [planned, summary = sources.front().make](const Cancelled& cancelled) {
        return withPlanColumns(summary(cancelled), *planned(cancelled));
    };
    sources.push_back({"plan", Message::tr("Plan"),
                       [planned](const Cancelled& cancelled) { return planTable(planned(cancelled)); }});
    sources.push_back({"search", Message::tr("Search"),
                       [=](const Cancelled& cancelled) { return searchTable(level, algorithm, cancelled); }});
    return sources;
}

} // namespace playbench::maze
