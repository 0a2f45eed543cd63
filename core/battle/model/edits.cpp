#include "core/battle/model/edits.h"

#include "core/battle/model/guesses.h"
#include "core/battle/model/pokemon.h"
#include "core/battle/model/validation.h"
#include "core/battle/rules/replay.h"

namespace playbench::battle {
namespace {

Pokemon underRules(const Pokemon& old, Rules rules) {
    const Species* species = speciesOf(old);
    Pokemon pokemon =
        makePokemon(species ? *species : **findSpecies("Eevee"), std::min(old.level, maxLevel(rules)), rules);
    pokemon.nickname = old.nickname;
    pokemon.unknown = old.unknown;
    QList<MoveSlot> moves;
    for (const MoveSlot& slot : old.moves)
        if (const Result<const Move*> move = findMove(slot.name))
            moves << slotFor(**move, rules);
    pokemon.moves = moves.isEmpty() ? pokemon.moves : moves;
    return pokemon;
}

void keepInRange(Team& team, Rules rules) {
    for (Pokemon& pokemon : team) {
        pokemon.level = std::min(pokemon.level, maxLevel(rules));
        if (pokemon.hp >= maxHpOf(pokemon, rules))
            pokemon.hp.reset();
        if (pokemon.status != Status::Sleep)
            pokemon.sleepTurns.reset();
        for (MoveSlot& move : pokemon.moves)
            if (move.ppLeft >= move.pp)
                move.ppLeft.reset();
    }
    if (teamMistake(team) && !team.isEmpty())
        team.first().hp = 1;
}

Scenario withoutNicknames(Scenario scenario) {
    for (Team& team : scenario.teams)
        for (Pokemon& pokemon : team)
            pokemon.nickname.clear();
    return scenario;
}

} // namespace

Scenario withSetupChanged(const Scenario& scenario, const std::function<void(Scenario&)>& change) {
    Scenario next = scenario;
    change(next);
    if (next == scenario)
        return next;
    for (Team& team : next.teams)
        keepInRange(team, next.rules);
    if (withoutNicknames(next) == withoutNicknames(scenario))
        return next;
    Scenario sameTeams = next;
    sameTeams.teams = scenario.teams;
    if (scenario.isImported() && !scenario.turns.isEmpty() && sameTeams == scenario)
        if (const Result<Scenario> corrected = withGuessesChanged(scenario, next.teams))
            return *corrected;
    next.turns.clear();
    next.players = {};
    return next;
}

void changeRules(Scenario& scenario, Rules rules) {
    if (std::exchange(scenario.rules, rules) == rules)
        return;
    scenario.chart = {};
    scenario.plays[Rival] = rules == Rules::Practice ? Policy::Never : Policy::Random;
    for (Team& team : scenario.teams)
        for (Pokemon& pokemon : team)
            pokemon = underRules(pokemon, rules);
}

void setGen1Team(Scenario& scenario, Side side, const Team& team) {
    changeRules(scenario, Rules::Gen1);
    scenario.teams[side] = team;
    if (team.size() == maxTeam)
        scenario.clauses = {true, true};
}

void setRivalPolicy(Scenario& scenario, Policy policy) {
    const Replay played = replay(scenario);
    scenario.turns = played.turns + scenario.turns.mid(played.savedTurnsPlayed);
    scenario.plays[Rival] = policy;
}

} // namespace playbench::battle
