#pragma once

#include "core/battle/model/pokemon.h"
#include "core/files/data_file.h"

namespace playbench::test {

/// Of the species with well-known sets, but for Mewtwo and Mew.
inline battle::Team usualTeam(Random& random, int size) {
    using namespace battle;
    static const std::vector<DataRow> sets = readDataFile("sets");
    Team team;
    while (team.size() < size)
        if (const Pokemon next =
                makePokemon(**findSpecies(sets[random.below(static_cast<int>(sets.size()) - 2)]["species"]),
                            100, Rules::Gen1);
            !team.contains(next))
            team << next;
    return team;
}

/// Any species, near the level, each with a move or two that no one would choose.
inline battle::Team oddTeam(Random& random, int size, int level) {
    using namespace battle;
    Team team;
    while (team.size() < size) {
        const Species& species = allSpecies()[random.below(151)];
        Pokemon pokemon = makePokemon(
            species, std::clamp(level + random.between(-level / 8, level / 8), 2, 100), Rules::Gen1);
        for (MoveSlot& slot : pokemon.moves)
            if (random.below(3) == 0)
                slot = slotFor(
                    allMoves()[species.learned[random.below(static_cast<int>(species.learned.size()))].move -
                               1],
                    Rules::Gen1);
        pokemon.moves.resize(std::min<qsizetype>(pokemon.moves.size(), random.between(2, 9)));
        team << pokemon;
    }
    return team;
}

/// From one to six a side, of all sorts: some mirrors, some uneven, and some already hurt.
inline battle::Scenario variedBattle(Random& random) {
    using namespace battle;
    Scenario scenario{.rules = Rules::Gen1, .seed = static_cast<quint32>(random.next())};
    scenario.clauses.fill(random.below(3) > 0);
    const int sort = random.below(4);
    const int size = std::array{1, 1, 1, 2, 2, 3, 3, 4, 6, 6}[random.below(10)];
    const int level = random.below(2) == 0 ? 100 : random.between(8, 70);
    for (Team& team : scenario.teams) {
        // Now and then the rival has more, which keeps a weak rival's battles in doubt.
        const int count = &team == &scenario.teams[Rival] && random.below(3) == 0
                              ? std::min(maxTeam, size + random.between(1, 2))
                              : size;
        team = sort < 2    ? usualTeam(random, count)
               : sort == 2 ? battle::randomTeam(random, count, level, Rules::Gen1)
                           : oddTeam(random, count, level);
    }
    if (random.below(5) == 0)
        scenario.teams[Rival] = scenario.teams[Player];
    for (Team& team : scenario.teams) {
        for (int member = 0, hurt = random.below(4) == 0 ? maxTeam : 0; member < hurt && member < team.size();
             ++member) {
            team[member].hp = random.between(1, maxHpOf(team[member], Rules::Gen1));
            team[member].status = static_cast<Status>(random.below(4) == 0 ? random.below(7) : 0);
        }
    }
    return scenario;
}

} // namespace playbench::test
