#include "core/battle/model/validation.h"

#include "core/battle/model/pokemon.h"
#include "core/common/validation.h"

namespace playbench::battle {

std::optional<Problem> teamMistake(const Team& team) {
    if (std::ranges::all_of(team, [](const Pokemon& pokemon) { return pokemon.hp == 0; }))
        return error("empty-team", {}, Message::tr("A side needs at least one Pokémon that can fight."));
    return std::nullopt;
}

std::optional<Problem> sleepMistake(const Pokemon& pokemon) {
    if (pokemon.sleepTurns && pokemon.status != Status::Sleep)
        return error("not-asleep", {}, Message::tr("Only a Pokémon that is asleep has turns of sleep left."));
    return std::nullopt;
}

Problems validate(const Scenario& scenario) {
    Validation check;
    check.within(scenario.battles, 1, maxBattles);
    check.within(scenario.thinking, 1, maxThinking);
    for (const Team& team : scenario.teams) {
        check.add(teamMistake(team));
        check.atMost(team.size(), maxTeam, Message::tr("Pokémon on a side"));
        for (const Pokemon& pokemon : team) {
            check.within(pokemon.level, 1, maxLevel(scenario.rules));
            check.within(pokemon.hp.value_or(0), 0, maxHpOf(pokemon, scenario.rules));
            check.within(pokemon.sleepTurns.value_or(1), 1, maxSleepTurns);
            check.add(sleepMistake(pokemon));
            check.atMost(pokemon.moves.size(), maxMoves, Message::tr("moves"));
            for (const MoveSlot& move : pokemon.moves) {
                check.require(!move.name.isEmpty(), "no-name", Message::tr("A move needs a name."));
                check.within(move.ppLeft.value_or(0), 0, move.pp);
            }
        }
    }
    return check.problems();
}

LongNames longNames(const Scenario& scenario) {
    LongNames names;
    for (const Side side : bothSides) {
        const Message place =
            side == Player ? Message::tr("Your Pokémon %1") : Message::tr("The rival's Pokémon %1");
        names.check(scenario.players[side], Message::tr("Player %1"), side + 1);
        for (int number = 0; const Pokemon& pokemon : scenario.teams[side]) {
            names.check(pokemon.nickname, place, ++number);
            for (const MoveSlot& move : pokemon.moves)
                names.check(move.name, place, number);
        }
    }
    names.checkAliases(scenario.aliases);
    return names;
}

} // namespace playbench::battle
