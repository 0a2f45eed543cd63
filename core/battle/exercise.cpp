#include "core/battle/exercise.h"

#include "core/battle/explanation.h"
#include "core/battle/replay.h"

namespace playbench::battle {
namespace {

Message pokemons(const Scenario& scenario) {
    const auto describe = [&scenario](Side side) {
        const Pokemon& pokemon = scenario.teams[side].first();
        CellList moves;
        for (const MoveSlot& move : pokemon.moves)
            moves.emplace_back(Message::tr("%1 (%2, power %3, uses %4)")
                                   .with(move.name, tokenOf(typeTokens(), move.type), move.power, move.pp));
        return Message::tr("%1: %2, level %3, %4 of %4 HP, with %5.")
            .with(pokemon.name(), tokenOf(typeTokens(), pokemon.types[0]), pokemon.level, pokemon.maxHp,
                  moves);
    };
    return joinSteps({describe(Player), describe(Rival)});
}

Message damage(const Scenario& scenario) {
    const Replay played = replay(scenario);
    std::vector<Message> steps =
        explainDamage(played.setup, played.state, Player, played.state.sides[Player].fighter.moves[1]);
    steps.push_back(Message::tr("Every division rounds down, and the defender's level plays no part."));
    return joinSteps(steps);
}

Message battle(const Scenario& scenario) {
    const Replay played = replay(scenario);
    return Message::tr("The player picks a move that has uses left, and its damage comes off the rival, who "
                       "never answers. Here that took %1 "
                       "turns: “%2” Press Play to watch, or Rematch to play it yourself.")
        .with(played.state.turn, narrate(played.setup, played.events.back()));
}

} // namespace

std::vector<ExerciseItem> exerciseItems() {
    const auto by = onScenario<Scenario, Message (*)(const Scenario&)>;
    return {{"1",
             "pokemons.py",
             Message::tr("What are the two Pokémon?"),
             "battle-exercise",
             {"damage", -1, "move"},
             by(pokemons)},
            {"2",
             "danho_ataque",
             Message::tr("How much damage does Ember do?"),
             "battle-exercise",
             {"damage", 1},
             by(damage)},
            {"3",
             "main.py",
             Message::tr("How does the battle go?"),
             "battle-exercise-played",
             {"log", 5},
             by(battle)}};
}

} // namespace playbench::battle
