#include "core/battle/model/ladder.h"

#include "core/battle/model/pokemon.h"

namespace playbench::battle {

const std::vector<Rung>& ladder() {
    static const std::vector<Rung> rungs{
        {Message::tr("The beginner"), Policy::Random, {"Raticate", "Butterfree", "Pidgeot"}},
        {Message::tr("The gym leader"), Policy::Smart, {"Arcanine", "Vileplume", "Golem"}},
        {Message::tr("The veteran"), Policy::Smart, {"Starmie", "Snorlax", "Zapdos"}},
        {Message::tr("The expert"), Policy::Expert, {"Alakazam", "Exeggutor", "Tauros"}}};
    return rungs;
}

Scenario ladderBattle(const Rung& rung, const QStringList& playersSpecies, quint32 seed) {
    Scenario battle{
        .rules = Rules::Gen1, .seed = seed, .plays = {Policy::Random, rung.plays}, .clauses = {true, true}};
    for (const Side side : bothSides)
        for (const QString& name : side == Player ? playersSpecies : rung.species)
            battle.teams[side] << makePokemon(**findSpecies(name), maxLevel(Rules::Gen1), Rules::Gen1);
    return battle;
}

} // namespace playbench::battle
