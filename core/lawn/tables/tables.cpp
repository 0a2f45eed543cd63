#include "core/lawn/tables/tables.h"

#include "core/lawn/model/subject.h"
#include "core/lawn/rules/combat.h"
#include "core/lawn/rules/rules.h"

namespace playbench::lawn {
namespace {

using enum ColumnType;

/// Empty tiles stay as empty items, so that the lane imports again with every plant in its place.
CellList tileCells(const Lane& lane) {
    CellList cells;
    for (const Tile& tile : lane.tiles)
        cells.push_back(tile ? Cell(tile->name()) : Cell());
    while (!cells.empty() && cells.back().isNone())
        cells.pop_back();
    return cells;
}

/// The catalogue, and the formula plants that the shop and the lanes add to it.
QStringList speciesInUse(const Scenario& scenario) {
    QStringList species = plantNames(scenario.catalogue) + scenario.shop;
    for (const Lane& lane : scenario.lanes)
        for (const Plant& plant : lane.line())
            species << plant.species;
    species.removeDuplicates();
    return species;
}

} // namespace

Column laneColumn() {
    return {"lane", Number, Message::tr("Lane")};
}

Column terrainColumn() {
    return {"terrain", Text, Message::tr("Terrain")};
}

Table lanesTable(const Scenario& scenario) {
    const Catalogue& catalogue = scenario.catalogue;
    std::vector<Row> rows;
    for (const Lane& lane : scenario.lanes) {
        const Line line = lane.line();
        const Attack attack = simulate(scenario, lane);
        rows.push_back({rows.size() + 1, tokenOf(terrainTokens(), lane.terrain), tileCells(lane), lane.horde,
                        costOf(catalogue, line), totalPower(catalogue, line), needsDefence(catalogue, line),
                        isMixed(catalogue, line), isWellBuilt(catalogue, lane), isIncreasing(catalogue, line),
                        countersHorde(catalogue, lane), tokenOf(outcomeTokens(), attack.outcome),
                        attack.rounds, attack.plantsLeft, attack.zombiesLeft});
    }
    Table table = makeTable(
        {laneColumn(),
         terrainColumn(),
         {"plants", Text, Message::tr("Plants"), Message::tr("From the house outward.")},
         {"horde", Text, Message::tr("Horde"), Message::tr("The first arrives first.")},
         {"cost", Number, Message::tr("Cost"), Message::tr("T5: the sum of the plants' costs, in sun.")},
         {"total_power", Number, Message::tr("Power"),
          Message::tr("C3: the sum of each plant's shots × damage div period.")},
         {"needs_defence", Flag, Message::tr("Needs defence"), Message::tr("C2: every plant is a provider.")},
         {"mixed", Flag, Message::tr("Mixed"),
          Message::tr("C5: two or more plants, and no neighbours of one specialty.")},
         {"well_built", Flag, Message::tr("Well built"), Message::tr("T4a: every plant suits the terrain.")},
         {"increasing", Flag, Message::tr("Increasing"),
          Message::tr("T4b: each plant costs more than the one before.")},
         {"counters_horde", Flag, Message::tr("Counters horde"),
          Message::tr("T8: as many plants as zombies, and each can attack the zombie at its index.")},
         {"outcome", Text, Message::tr("Outcome"),
          Message::tr("C8: defended when no zombie is left, else eaten when no plant is.")},
         {"rounds", Number, Message::tr("Rounds")},
         {"plants_left", Number, Message::tr("Plants left")},
         {"zombies_left", Number, Message::tr("Zombies left")}},
        std::move(rows));
    table.subject = laneOfRow;
    return table;
}

Table roundsTable(const Scenario& scenario, qint64 limit) {
    Table table{{laneColumn(),
                 {"round", Number, Message::tr("Round")},
                 {"plant", Text, Message::tr("Plant"), Message::tr("The outermost living plant.")},
                 {"zombie", Text, Message::tr("Zombie"), Message::tr("The first living zombie.")},
                 {"plant_toughness", Number, Message::tr("Plant's toughness"),
                  Message::tr("C6: after the round, less the zombie's bites.")},
                 {"zombie_defence", Number, Message::tr("Zombie's defence"),
                  Message::tr("C6: after the round, less the plant's power.")}}};
    const auto attacks = std::make_shared<const std::vector<Attack>>(simulate(scenario));
    for (const Attack& attack : *attacks) {
        table.rowCount += std::min(attack.rounds, limit);
        table.isCut |= attack.rounds > limit;
    }
    if (table.isCut)
        table.note = Message::tr("The list is cut at %1 rounds a lane.").with(limit);
    const auto locate = [attacks, limit](qint64 index) {
        int lane = 0;
        for (; index >= std::min((*attacks)[lane].rounds, limit); ++lane)
            index -= std::min((*attacks)[lane].rounds, limit);
        return std::pair(lane, index + 1);
    };
    table.subject = [locate](qint64 index, const QString&) {
        const auto [lane, round] = locate(index);
        return Subject{.lane = lane, .round = round};
    };
    table.row = [lanes = scenario.lanes, attacks, locate](qint64 index) -> Row {
        const auto [lane, round] = locate(index);
        const Duel& duel = (*attacks)[lane].duelAt(round);
        return {lane + 1,
                round,
                lanes[lane].tiles[duel.tile]->name(),
                lanes[lane].horde[duel.zombie],
                duel.toughnessAfter(round),
                duel.defenceAfter(round)};
    };
    return table;
}

Table plantsTable(const Scenario& scenario) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Terrain terrain : allTerrains) {
        for (const Plant& plant : plantsFor(scenario.catalogue, speciesInUse(scenario), terrain)) {
            const PlantStats stats = statsOf(scenario.catalogue, plant);
            rows.push_back({tokenOf(terrainTokens(), terrain), plant.name(), stats.cost, powerOf(stats),
                            tokenOf(specialtyTokens(), specialtyOf(stats)),
                            tokenOf(mediumTokens(), mediumOf(scenario.catalogue, plant)), stats.shots,
                            stats.toughness, stats.sun, stats.damage, stats.period, stats.hitsAir});
            subjects.push_back({.plant = plant});
        }
    }
    Table table = makeTable(
        {terrainColumn(),
         {"plant", Text, Message::tr("Plant"), Message::tr("T1: every plant that suits the terrain.")},
         {"cost", Number, Message::tr("Cost"), Message::tr("T2: a lily pad or flower pot adds 30.")},
         {"power", Number, Message::tr("Power"),
          Message::tr("C3: shots × damage div period, or 0 when the period is 0.")},
         {"specialty", Text, Message::tr("Specialty"),
          Message::tr(
              "C1: provider if it gives sun, else attack if shots × damage ≥ toughness, else defence.")},
         {"medium", Text, Message::tr("Medium")},
         {"shots", Number, Message::tr("Shots")},
         {"toughness", Number, Message::tr("Toughness"), Message::tr("The bites that it can take.")},
         {"sun", Number, Message::tr("Sun")},
         {"damage", Number, Message::tr("Damage")},
         {"period", Number, Message::tr("Period")},
         {"hits_air", Flag, Message::tr("Hits air")}},
        std::move(rows));
    return withSubjects(std::move(table), std::move(subjects));
}

Table matchupsTable(const Scenario& scenario) {
    Line plants;
    for (const Terrain terrain : allTerrains)
        std::ranges::copy(plantsFor(scenario.catalogue, speciesInUse(scenario), terrain),
                          std::back_inserter(plants));
    const QStringList zombies = zombieNames(scenario.catalogue);
    Table table{{{"plant", Text, Message::tr("Plant")},
                 {"zombie", Text, Message::tr("Zombie")},
                 {"can_attack", Flag, Message::tr("Can attack"),
                  Message::tr("T7: the same medium, or an air zombie and a plant that hits air.")}},
                std::ssize(plants) * zombies.size(),
                [plants, zombies, catalogue = scenario.catalogue](qint64 index) -> Row {
                    const Plant& plant = plants[index / zombies.size()];
                    const QString& zombie = zombies[index % zombies.size()];
                    return {plant.name(), zombie,
                            canAttack(catalogue, plant, catalogue.zombies[zombie].medium)};
                }};
    table.subject = [plants, each = zombies.size()](qint64 index, const QString&) {
        return Subject{.plant = plants[index / each]};
    };
    return table;
}

Problems findProblems(const Scenario& scenario) {
    Problems problems;
    for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane) {
        const Terrain terrain = scenario.lanes[lane].terrain;
        const std::vector<Tile>& tiles = scenario.lanes[lane].tiles;
        for (int tile = 0; tile < std::ssize(tiles); ++tile) {
            if (!tiles[tile] || suits(scenario.catalogue, *tiles[tile], terrain))
                continue;
            problems.push_back(warning("misplaced", Message::tr("Lane %1, tile %2").with(lane + 1, tile + 1),
                                       misplacement(scenario.catalogue, *tiles[tile], terrain)));
            problems.back().anchor = {lane, tile};
        }
    }
    return problems;
}

} // namespace playbench::lawn
