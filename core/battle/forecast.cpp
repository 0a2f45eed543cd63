#include "core/battle/forecast.h"

#include "core/battle/engine.h"

namespace playbench::battle {

std::optional<DamageRange> damageRange(const Setup& setup, const State& state, Side attacker, MoveId id,
                                       bool isCritical) {
    const MoveData& move = setup.moves[id];
    if (!dealsDamage(move) || move.effect == Effect::Counter || move.effect == Effect::Bide)
        return std::nullopt;
    if (usesFormula(move)) {
        const DamageSteps steps =
            damageSteps(setup, state, attacker, move, isCritical && setup.rules == Rules::Gen1);
        return DamageRange{steps.rolled(lowestRoll), steps.rolled(highestRoll)};
    }
    if (move.effect == Effect::Psywave)
        return DamageRange{1, mostPsywave(activeBuild(setup, state, attacker).level)};
    const int damage = isFutile(setup, state, attacker, move) ? 0 : setDamage(setup, state, attacker, move);
    return DamageRange{damage, damage};
}

std::vector<MoveId> knownMoves(const Setup& setup, const State& state, Side side) {
    std::vector<MoveId> moves;
    std::ranges::copy_if(state.sides[side].fighter.moves, std::back_inserter(moves),
                         [](MoveId id) { return id != 0; });
    if (moveChoices(state, side).items[0].kind == Choice::Struggle)
        moves.push_back(setup.struggle);
    return moves;
}

} // namespace playbench::battle
