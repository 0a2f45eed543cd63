#include "core/lawn/model/edits.h"

#include "core/lawn/rules/rules.h"

#include <algorithm>

namespace playbench::lawn {
namespace {

void replaceInList(QStringList& names, const QString& from, const QString& to) {
    if (to.isEmpty())
        names.removeAll(from);
    else
        std::replace(names.begin(), names.end(), from, to);
}

template <class Stats>
void renameEntry(QMap<QString, Stats>& entries, const QString& from, const QString& to) {
    const Stats stats = entries.take(from);
    if (!to.isEmpty())
        entries.insert(to, stats);
}

} // namespace

bool isOccupied(const Scenario& scenario, Spot spot) {
    if (spot.lane < 0 || spot.lane >= std::ssize(scenario.lanes) || spot.index < 0)
        return false;
    const Lane& lane = scenario.lanes[spot.lane];
    return spot.isInHorde ? spot.index < lane.horde.size()
                          : spot.index < scenario.columns && lane.tiles[spot.index];
}

void removeAt(Scenario& scenario, Spot spot) {
    if (!isOccupied(scenario, spot))
        return;
    if (spot.isInHorde)
        scenario.lanes[spot.lane].horde.removeAt(spot.index);
    else
        scenario.lanes[spot.lane].tiles[spot.index].reset();
}

void swapTiles(Scenario& scenario, Spot first, Spot second) {
    std::swap(scenario.lanes[first.lane].tiles[first.index], scenario.lanes[second.lane].tiles[second.index]);
    if (scenario.lanes[first.lane].terrain == scenario.lanes[second.lane].terrain)
        return;
    for (const Spot spot : {first, second})
        if (Tile& tile = scenario.lanes[spot.lane].tiles[spot.index])
            tile = plantFor(scenario.catalogue, tile->species, scenario.lanes[spot.lane].terrain);
}

void moveZombie(Scenario& scenario, Spot from, Spot to) {
    QStringList& horde = scenario.lanes[to.lane].horde;
    if (from.lane != to.lane && horde.size() >= maxHorde)
        return;
    const QString zombie = scenario.lanes[from.lane].horde.takeAt(from.index);
    horde.insert(std::min<qsizetype>(to.index, horde.size()), zombie);
}

void setTerrain(Scenario& scenario, int lane, Terrain terrain) {
    const Terrain before = std::exchange(scenario.lanes[lane].terrain, terrain);
    for (Tile& tile : scenario.lanes[lane].tiles)
        if (tile && suits(scenario.catalogue, *tile, before))
            tile = plantFor(scenario.catalogue, tile->species, terrain);
}

void removeLane(Scenario& scenario, int lane) {
    scenario.lanes.erase(scenario.lanes.begin() + lane);
    std::erase_if(scenario.queries, [lane](const Query& query) { return query.lane == lane; });
    for (Query& query : scenario.queries)
        query.lane -= query.lane > lane;
}

void swapLanes(Scenario& scenario, int first, int second) {
    std::swap(scenario.lanes[first], scenario.lanes[second]);
    for (Query& query : scenario.queries)
        query.lane = query.lane == first ? second : query.lane == second ? first : query.lane;
}

int fewestColumns(const Scenario& scenario) {
    int fewest = 1;
    for (const Lane& lane : scenario.lanes)
        fewest = std::max(fewest, static_cast<int>(lane.line().size()));
    return fewest;
}

void setColumns(Scenario& scenario, int columns) {
    scenario.columns = std::max(columns, fewestColumns(scenario));
    for (Lane& lane : scenario.lanes) {
        while (std::ssize(lane.tiles) > scenario.columns)
            lane.tiles.erase(std::find(lane.tiles.rbegin(), lane.tiles.rend(), std::nullopt).base() - 1);
        lane.tiles.resize(scenario.columns);
    }
}

void plantLine(Scenario& scenario, int lane, const Line& line) {
    scenario.lanes[lane].tiles.assign(line.begin(), line.end());
    setColumns(scenario, scenario.columns);
}

void replaceSpecies(Scenario& scenario, const QString& from, const QString& to) {
    renameEntry(scenario.catalogue.plants, from, to);
    replaceInList(scenario.shop, from, to);
    scenario.shop.removeDuplicates();
    for (Lane& lane : scenario.lanes)
        for (Tile& tile : lane.tiles)
            if (tile && tile->species == from)
                tile = to.isEmpty() ? Tile() : Plant{to, tile->carrier};
}

void replaceZombie(Scenario& scenario, const QString& from, const QString& to) {
    renameEntry(scenario.catalogue.zombies, from, to);
    for (Lane& lane : scenario.lanes)
        replaceInList(lane.horde, from, to);
    for (Query& query : scenario.queries) {
        for (Condition& condition : query.conditions)
            if (condition.zombie == from)
                condition.zombie = to;
        std::erase_if(query.conditions, [](const Condition& condition) {
            return condition.type == Condition::CanAttack && condition.zombie.isEmpty();
        });
    }
}

} // namespace playbench::lawn
