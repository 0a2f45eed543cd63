#include "ui/maze/stage/board_overlay.h"

#include "core/maze/rules/reach.h"
#include "core/maze/search/plan_marks.h"

#include <map>

namespace playbench::maze {
namespace {

void markBlasts(Overlay& overlay, const Detonation& detonation) {
    overlay.hasBlasts = !detonation.blasts.empty();
    for (const Blast& blast : detonation.blasts) {
        if (overlay.view != View::Searches)
            for (const Position cell : blast.cells())
                overlay.marks[overlay.indexOf(cell)] |= Overlay::Blasted;
        for (const Position cell : blast.bricks())
            overlay.marks[overlay.indexOf(cell)] |= Overlay::Cracked;
    }
}

void markLine(Overlay& overlay, Route line) {
    for (size_t step = 1; step < line.size(); ++step) {
        const auto arm = static_cast<int>(actionFor(line[step] - line[step - 1]));
        overlay.marks[overlay.indexOf(line[step - 1])] |= 1 << arm;
        overlay.marks[overlay.indexOf(line[step])] |= 1 << (arm + 2) % 4;
    }
    overlay.line = std::move(line);
}

std::vector<Overlay::Badge> numbered(const std::vector<Position>& cells) {
    std::map<Position, QStringList> numbers;
    for (size_t index = 0; index < cells.size(); ++index)
        numbers[cells[index]] << QString::number(index + 1);
    std::vector<Overlay::Badge> badges;
    badges.reserve(numbers.size());
    for (const auto& [cell, list] : numbers)
        badges.push_back({cell, list.join(',')});
    return badges;
}

void shadeReach(Overlay& overlay, const Grid& grid, Position start, const Cancelled& cancelled) {
    const bool isHeat = overlay.view == View::Distances;
    // Walking twice spares a huge board a number for every cell: once for the scale, and once for the shades.
    overlay.farthest = isHeat ? walkOutward(grid, start, [](Position, int) {}, cancelled) : 0;
    overlay.shades.resize(overlay.marks.size());
    if (isHeat && std::ssize(overlay.marks) <= mostTracedCells)
        overlay.steps.resize(overlay.marks.size());
    walkOutward(
        grid, start,
        [&](Position cell, int steps) {
            const size_t index = overlay.indexOf(cell);
            if (!overlay.steps.empty())
                overlay.steps[index] = steps;
            overlay.shades[index] = isHeat ? static_cast<quint8>(1 + steps * (Overlay::heatShades - 1) /
                                                                         std::max(1, overlay.farthest))
                                           : Overlay::reachableShade;
        },
        cancelled);
}

void markPlan(Overlay& overlay, const Scenario& level, const Plan& plan) {
    PlanMarks marks = marksOf(level, plan);
    markLine(overlay, std::move(marks.line));
    overlay.drops = numbered(plan.drops());
    overlay.shelters = numbered(marks.shelters);
    overlay.bombs = marks.bombs;
    for (const auto& [cell, ticks] : marks.waits)
        overlay.waits.push_back({cell, '+' + QString::number(ticks)});
}

void layOutPlan(Overlay& overlay, const Scenario& level, const Grid& after, const Searching& searching,
                const Cancelled& cancelled) {
    overlay.prospect = std::make_shared<const Prospect>(prospectOf(level, cancelled, searching));
    overlay.unbreakable = overlay.prospect->unbreakable;
    for (const Position brick : overlay.unbreakable)
        overlay.marks[overlay.indexOf(brick)] |= Overlay::Unbreakable;
    if (overlay.prospect->plan)
        markPlan(overlay, level, *overlay.prospect->plan);
    else if (level.start && level.exit)
        shadeReach(overlay, after, *level.start, cancelled);
    // Where it is the blasts that stop him, and not the walls, the way would seem open.
    if (!overlay.shades.empty() && overlay.shades[overlay.indexOf(*level.exit)] != 0)
        overlay.shades.clear();
}

void layOutRoute(Overlay& overlay, const Scenario& level, const Cancelled& cancelled) {
    overlay.solution = std::make_shared<const Solution>(solve(level, cancelled));
    const Solution& solution = *overlay.solution;
    if (isCancelled(cancelled))
        return;
    markLine(overlay, solution.route);
    std::vector<Position> drops;
    for (const int step : solution.drops)
        drops.push_back(solution.route[step]);
    overlay.drops = numbered(drops);
    overlay.death = deathAlong(level, solution.route, solution.drops);
    if (level.start && level.exit && !solution.hasFreeRoute())
        shadeReach(overlay, solution.detonation.after, *level.start, cancelled);
}

} // namespace

SharedOverlay makeOverlay(const Scenario& level, View view, const Cancelled& cancelled,
                          const Searching& searching) {
    Overlay overlay{view, {level.grid.columns(), level.grid.rows()}};
    overlay.marks.resize(static_cast<size_t>(level.grid.rows()) * level.grid.columns());
    const Detonation detonation = detonate(level.grid, level.bombs, level.range);
    markBlasts(overlay, detonation);
    if (view == View::Plan)
        layOutPlan(overlay, level, detonation.after, searching, cancelled);
    else if (view == View::Route)
        layOutRoute(overlay, level, cancelled);
    else if (view == View::Distances && level.start)
        shadeReach(overlay, detonation.after, *level.start, cancelled);
    else if (view == View::Searches && level.start && level.exit &&
             std::ssize(overlay.marks) <= mostTracedCells)
        for (const Algorithm algorithm : allAlgorithms)
            overlay.searches.push_back(traceSearch(level, algorithm, cancelled));
    return std::make_shared<const Overlay>(std::move(overlay));
}

SharedOverlay searchAfter(const Overlay& overlay, const SearchTrace& search, qint64 count) {
    Overlay moment{View::Searches, overlay.size, overlay.marks, std::vector<quint8>(overlay.marks.size())};
    const bool isOver = count >= std::ssize(search.expansions);
    // A search that fails ends by backing all the way out.
    const int step =
        static_cast<int>(isOver ? std::ssize(search.expansions) - (search.findsExit ? 1 : 0) : count - 1);
    for (int cell = 0; cell < std::ssize(moment.shades); ++cell) {
        if (search.closed[cell] <= step)
            moment.shades[cell] = Overlay::visitedShade + search.cameBy[cell];
        else if (search.opened[cell] <= step)
            moment.shades[cell] = Overlay::frontierShade + search.cameByAt(cell, step);
    }
    if (quint8& start = moment.shades[search.expansions.front().cell]; start != 0)
        start += directions.size();
    constexpr size_t mostLabelledCells = size_t{128} * 128;
    if (!isOver && step >= 0 && moment.shades.size() <= mostLabelledCells)
        for (const auto& [cell, label] : search.frontierAt(step))
            moment.frontier.push_back({cell, label});
    if (isOver && search.findsExit)
        markLine(moment, search.pathFrom(step));
    return std::make_shared<const Overlay>(std::move(moment));
}

} // namespace playbench::maze
