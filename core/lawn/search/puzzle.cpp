#include "core/lawn/search/puzzle.h"

#include "core/files/json/json_writer.h"
#include "core/lawn/model/scenario_file.h"
#include "core/lawn/rules/combat.h"
#include "core/lawn/rules/rules.h"

#include <numeric>

namespace playbench::lawn {
namespace {

/// Empty when every plant may stand where it does.
Message buildingFault(const Scenario& scenario, int lane) {
    for (const Plant& plant : scenario.lanes[lane].line()) {
        const Message fault = scenario.shop.contains(plant.species)
                                  ? misplacement(scenario.catalogue, plant, scenario.lanes[lane].terrain)
                                  : Message::tr("The shop does not sell %1.").with(plant.species);
        if (!fault.isEmpty())
            return Message::tr("Lane %1: %2").with(lane + 1, fault);
    }
    return {};
}

Message laneFault(const Scenario& scenario, int lane) {
    const Attack attack = simulate(scenario, scenario.lanes[lane]);
    const Message building = buildingFault(scenario, lane);
    return building.isEmpty() && attack.outcome != Outcome::Defended ? laneVerdict(lane + 1, attack)
                                                                     : building;
}

} // namespace

bool Solution::exists() const {
    return std::ranges::all_of(lanes, [](const Defence& lane) { return lane.line.has_value(); });
}

bool Solution::isProven() const {
    return std::ranges::all_of(lanes, &Defence::isProven);
}

qint64 Solution::cost() const {
    return std::transform_reduce(lanes.begin(), lanes.end(), qint64{0}, std::plus(),
                                 std::mem_fn(&Defence::cost));
}

Scenario uprooted(Scenario scenario) {
    for (Lane& lane : scenario.lanes)
        lane.tiles.assign(lane.tiles.size(), {});
    scenario.queries.clear();
    return scenario;
}

Solution solve(const Scenario& scenario, const Cancelled& cancelled) {
    Solution solution;
    for (const Lane& lane : scenario.lanes)
        solution.lanes.push_back(cheapestDefence(scenario, lane, cancelled));
    return solution;
}

bool leavesPlantsStanding(const Scenario& scenario, const Solution& solution) {
    for (size_t index = 0; index < scenario.lanes.size(); ++index) {
        const Lane& lane = scenario.lanes[index];
        const Line line = solution.lanes[index].line.value_or(Line());
        if (!lane.horde.isEmpty() &&
            simulate(scenario, makeLane(lane.terrain, scenario.columns, line, lane.horde)).plantsLeft == 0)
            return false;
    }
    return true;
}

qint64 gardenCost(const Scenario& scenario) {
    qint64 cost = 0;
    for (const Lane& lane : scenario.lanes)
        cost += costOf(scenario.catalogue, lane.line());
    return cost;
}

Judgement judge(const Scenario& scenario, const Solution& solution) {
    const qint64 cost = gardenCost(scenario);
    if (cost > scenario.budget)
        return {0, Message::tr("The garden is %1 sun over the budget.").with(cost - scenario.budget)};
    for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane)
        if (const Message fault = laneFault(scenario, lane); !fault.isEmpty())
            return {0, fault};
    const qint64 best = solution.exists() ? solution.cost() : cost;
    if (cost > best)
        return {starsFor(cost, best),
                Message::tr("Won with %1 sun. It can be done with %2.").with(cost, best)};
    return {mostStars,
            (solution.isProven() ? Message::tr("Won with %1 sun. Nothing cheaper can win.")
                                 : Message::tr("Won with %1 sun. The solver found nothing cheaper."))
                .with(cost)};
}

Message hintFor(const Scenario& scenario, const Solution& solution) {
    for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane) {
        const Defence& best = solution.lanes[lane];
        const Line line = scenario.lanes[lane].line();
        if (laneFault(scenario, lane).isEmpty() &&
            (!best.line || costOf(scenario.catalogue, line) <= best.cost))
            continue;
        if (const Message fault = buildingFault(scenario, lane); !fault.isEmpty())
            return fault;
        if (!best.line)
            return Message::tr("The solver finds no defence of lane %1.").with(lane + 1);
        // From the street inward, which is the order in which they fight.
        const auto missing =
            std::mismatch(best.line->rbegin(), best.line->rend(), line.rbegin(), line.rend()).first;
        if (missing == best.line->rend())
            return Message::tr("Lane %1 has more plants than it needs.").with(lane + 1);
        const qint64 place = missing - best.line->rbegin() + 1;
        return place == 1
                   ? Message::tr("In lane %1, put %2 nearest the street.").with(lane + 1, missing->name())
                   : Message::tr("In lane %1, make %2 plant number %3, counting from the street.")
                         .with(lane + 1, missing->name(), place);
    }
    return Message::tr("The solver has nothing to add. Start the attack.");
}

Result<Scenario> asPuzzle(Scenario garden, const Puzzle& puzzle, const Solution& solution) {
    if (std::ranges::all_of(garden.lanes, &QStringList::isEmpty, &Lane::horde))
        return error("no-horde", {}, Message::tr("A puzzle needs zombies. Drag some onto the street."));
    for (int lane = 0; lane < std::ssize(solution.lanes); ++lane)
        if (!solution.lanes[lane].line)
            return error("no-defence", {},
                         Message::tr("The solver finds no defence of lane %1.").with(lane + 1));
    if (solution.cost() > garden.budget)
        return error("over-budget", {},
                     Message::tr("The cheapest defence costs %1, so a budget of %2 cannot win.")
                         .with(solution.cost(), garden.budget));
    garden.puzzle = puzzle;
    return uprooted(std::move(garden));
}

QString puzzleKey(const Scenario& scenario) {
    Scenario problem = uprooted(scenario);
    problem.puzzle.reset();
    return keyOfPuzzle(writeScenario(problem));
}

} // namespace playbench::lawn
