#include "core/battle/search/policy.h"

#include "core/battle/rules/damage.h"
#include "core/battle/search/search.h"

#include <algorithm>

// The smart policy values each move in shares of the foe's remaining HP, one turn ahead. It uses whole
// numbers, in thousandths, so that it plays the same on every machine.
namespace playbench::battle {
namespace {

constexpr int whole = 1'000;

int averageHits(const MoveData& move) {
    if (move.effect == Effect::MultiHit)
        return move.amount > 0 ? move.amount : 3;
    return move.effect == Effect::Twineedle || move.effect == Effect::Trap ? 2 : 1;
}

/// The share of the foe's HP that the move takes if it hits.
int damageShare(const Setup& setup, const State& state, Side side, const MoveData& move) {
    const int hp = std::max(1, state.sides[other(side)].member().hp);
    const auto share = [hp](int damage) { return std::min(damage, hp) * whole / hp; };
    if (move.effect == Effect::Psywave)
        return share(mostPsywave(activeBuild(setup, state, side).level) / 2);
    if (!usesFormula(move))
        return move.effect == Effect::Counter ? 0 : share(setDamage(setup, state, side, move));
    const auto typical = [&](bool isCritical) {
        return share(damageSteps(setup, state, side, move, isCritical).rolled(230) * averageHits(move));
    };
    const int critical = criticalChance(state.sides[side].fighter, move);
    return (typical(false) * (256 - critical) + typical(true) * critical) / 256;
}

int attackValue(const Setup& setup, const State& state, Side side, const MoveData& move) {
    const int share = damageShare(setup, state, side, move);
    const bool finishes = share == whole;
    const SideState& own = state.sides[side];
    const int health = own.member().hp * whole / activeBuild(setup, state, side).maxHp;
    switch (move.effect) {
    case Effect::Charge: return share / 2;
    case Effect::Hide: return share * 3 / 4;
    case Effect::Recharge: return finishes ? 2 * whole : share * 6 / 10;
    case Effect::SelfDestruct: return own.standing == 1 ? 0 : share - 2 * health;
    case Effect::Rage: return share / 4;
    case Effect::Recoil: return (finishes ? 2 * whole : share) * 9 / 10;
    default: return finishes ? 2 * whole + move.priority * 100 : share;
    }
}

int supportValue(const Setup& setup, const State& state, Side side, const MoveData& move) {
    const SideState& own = state.sides[side];
    const SideState& foe = state.sides[other(side)];
    const int health = own.member().hp * whole / activeBuild(setup, state, side).maxHp;
    const bool foeIsHelpless = foe.member().status == Status::Sleep || foe.member().status == Status::Freeze;
    const bool isBlocked = foe.fighter.substituteHp > 0;
    switch (move.effect) {
    case Effect::Status:
        if (foe.member().status != Status::None || (isBlocked && move.type == Type::Poison) ||
            isShieldedByClause(setup, foe, move.status))
            return 0;
        return move.status == Status::Sleep ? 900 : move.status == Status::Paralysis ? 330 : 220;
    case Effect::Heal: return health < 450 ? 480 : 0;
    case Effect::Rest: return health < 350 ? 300 : 0;
    case Effect::Raise: {
        const bool isOffensive = move.stat == Stat::Attack || move.stat == Stat::Special;
        const bool isWorthwhile = own.fighter.stage(move.stat) < 2 && (health > 700 || foeIsHelpless);
        return isWorthwhile ? (isOffensive ? 220 : 60) * move.amount : 0;
    }
    case Effect::Confuse: return foe.fighter.confusionTurns == 0 && !foeIsHelpless && !isBlocked ? 230 : 0;
    case Effect::LeechSeed: return foe.fighter.seeded ? 0 : 220;
    case Effect::Reflect: return own.fighter.reflect ? 0 : 120;
    case Effect::LightScreen: return own.fighter.lightScreen ? 0 : 120;
    case Effect::Transform: return own.fighter.transformed ? 0 : 300;
    case Effect::Metronome: return 100;
    default: return 1;
    }
}

int valueOf(const Setup& setup, const State& state, Side side, MoveId id) {
    const MoveData& move = setup.moves[id];
    if (isFutile(setup, state, side, move))
        return 0;
    const int value =
        dealsDamage(move) ? attackValue(setup, state, side, move) : supportValue(setup, state, side, move);
    return value * hitChance(state, side, move) / 256;
}

int bestValue(const Setup& setup, const State& state, Side side) {
    int best = 0;
    for (int slot = 0; slot < maxMoves; ++slot)
        if (state.sides[side].pp(slot) > 0)
            best = std::max(best, valueOf(setup, state, side, state.sides[side].fighter.moves[slot]));
    return best;
}

/// How well a member would fare against the foe on the field.
int matchupValue(const Setup& setup, State state, Side side, int member) {
    sendOut(state.sides[side], setup.teams[side][member], member);
    const bool isFaster =
        state.sides[side].fighter.stat(Stat::Speed) > state.sides[other(side)].fighter.stat(Stat::Speed);
    return bestValue(setup, state, side) * (isFaster ? 3 : 2) - bestValue(setup, state, other(side)) * 2;
}

Choice chooseSmartly(const Setup& setup, const State& state, Side side, const Choices& choices) {
    return std::ranges::max(choices, {}, [&](Choice choice) {
        return choice.kind == Choice::Switch
                   ? matchupValue(setup, state, side, choice.index)
                   : valueOf(setup, state, side, chosenMove(setup, state.sides[side], choice));
    });
}

} // namespace

Choice choose(const Setup& setup, const State& state, Side side, Policy policy, Random& random) {
    if (policy == Policy::Expert)
        return chooseExpertly(setup, state, side, Policy::Expert, random);
    const bool isReplacing = awaitsReplacement(state);
    const Choices choices = isReplacing ? switchChoices(state, side) : moveChoices(state, side);
    if (choices.count == 0 || (policy == Policy::Never && !isReplacing))
        return {};
    if (choices.count == 1 || policy == Policy::Never)
        return choices.items[0];
    return policy == Policy::Random ? choices.items[random.below(choices.count)]
                                    : chooseSmartly(setup, state, side, choices);
}

} // namespace playbench::battle
