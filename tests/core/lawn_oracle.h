#pragma once

#include "core/common/random.h"
#include "core/lawn/rules/combat.h"
#include "core/lawn/rules/rules.h"

/// The sheets' rules taken literally, and small random lawns to compare on.
namespace playbench::test {

struct SlowAttack {
    lawn::Outcome outcome = lawn::Outcome::Defended;
    std::vector<std::pair<int, int>> rounds; ///< Toughness and defence after each.
};

inline SlowAttack playRoundByRound(const lawn::Scenario& scenario, const lawn::Line& line,
                                   const QStringList& horde) {
    using namespace lawn;
    std::vector<PlantStats> plants;
    for (const Plant& plant : line)
        plants.push_back(statsOf(scenario.catalogue, plant));
    QList<ZombieStats> zombies;
    for (const QString& zombie : horde)
        zombies << scenario.catalogue.zombies[zombie];
    SlowAttack attack;
    while (!zombies.isEmpty()) {
        if (plants.empty())
            return {Outcome::Eaten, attack.rounds};
        int power = 0;
        for (size_t index = scenario.volley ? 0 : plants.size() - 1; index < plants.size(); ++index)
            if (plants[index].period > 0 &&
                (!scenario.reach || canAttack(scenario.catalogue, line[index], zombies[0].medium)))
                power += plants[index].shots * plants[index].damage / plants[index].period;
        if (power == 0 && zombies[0].bites == 0)
            return {Outcome::Stalemate, attack.rounds};
        plants.back().toughness = std::max(0, plants.back().toughness - zombies[0].bites);
        zombies[0].defence = std::max(0, zombies[0].defence - power);
        attack.rounds.emplace_back(plants.back().toughness, zombies[0].defence);
        if (plants.back().toughness == 0)
            plants.pop_back();
        if (zombies[0].defence == 0)
            zombies.removeFirst();
    }
    return attack;
}

/// One lane and a shop of three. The low bits of `switches` are `reach` and `volley`.
inline lawn::Scenario randomLawn(Random& random, int switches) {
    using namespace lawn;
    Scenario scenario{.columns = random.between(1, 4),
                      .budget = random.below(25),
                      .reach = (switches & 1) != 0,
                      .volley = (switches & 2) != 0};
    scenario.shop = {"a", "b", "c"};
    for (const QString& name : std::as_const(scenario.shop)) {
        scenario.catalogue.plants[name] = {random.below(4) == 0 ? Medium::Water : Medium::Land,
                                           random.below(4),
                                           random.between(1, 9),
                                           0,
                                           random.between(1, 4),
                                           random.below(6) == 0 ? 0 : 1,
                                           random.between(2, 20),
                                           random.below(2) == 0};
        scenario.catalogue.zombies[name] = {static_cast<Medium>(random.below(3)), random.below(4),
                                            random.between(1, 14)};
    }
    Lane lane = makeLane(static_cast<Terrain>(random.below(3)), scenario.columns);
    for (Tile& tile : lane.tiles)
        if (random.below(4) > 0)
            tile = plantFor(scenario.catalogue, scenario.shop[random.below(3)], lane.terrain);
    for (int count = random.below(5); count > 0; --count)
        lane.horde << scenario.shop[random.below(3)];
    scenario.lanes = {lane};
    return scenario;
}

} // namespace playbench::test
