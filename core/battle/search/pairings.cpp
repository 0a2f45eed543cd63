#include "core/battle/search/pairings.h"

#include "core/battle/rules/damage.h"

namespace playbench::battle {
namespace {

constexpr int middleRoll = (lowestRoll + highestRoll) / 2;

/// A hit's damage, to a turn's.
float hitsPerTurn(const MoveData& move) {
    switch (move.effect) {
    case Effect::MultiHit: return move.amount > 0 ? 2 : 3;
    case Effect::Twineedle: return 2;
    case Effect::Recharge:
    case Effect::Charge: return 0.5F;
    case Effect::Hide: return 0.75F;
    case Effect::SuperFang: return 0.5F;
    case Effect::SelfDestruct:
    case Effect::Counter:
    case Effect::Bide: return 0;
    default: return 1;
    }
}

void addTalent(Talents& talents, const MoveData& move) {
    talents.heals |= move.effect == Effect::Heal;
    talents.rests |= move.effect == Effect::Rest;
    talents.explodes |= move.effect == Effect::SelfDestruct;
    talents.boosts |=
        move.effect == Effect::Raise && (move.stat == Stat::Attack || move.stat == Stat::Special);
    talents.speedsUp |= move.effect == Effect::Raise && move.stat == Stat::Speed;
    if (move.effect == Effect::Status && move.status == Status::Sleep)
        talents.sleepAccuracy = std::max(talents.sleepAccuracy, static_cast<float>(move.accuracy) / 100);
}

void addMove(Pairing& pairing, const Setup& setup, const State& state, Side side, const MoveData& move) {
    if (isFutile(setup, state, side, move))
        return;
    pairing.canParalyse |= move.effect == Effect::Status && move.status == Status::Paralysis;
    const Pace pace = paceOf(setup, state, side, move);
    if (Pace& best = isSpecial(move.type) ? pairing.special : pairing.physical;
        pace.scaled(1) > best.scaled(1))
        best = pace;
    if (move.effect == Effect::Trap)
        pairing.trap = std::max(pairing.trap, pace.scaled(1));
    float& burst = pairing.burst[isSpecial(move.type) ? 1 : 0];
    burst = std::max(burst, pace.scaled(1) * (move.effect == Effect::Recharge ? 2.0F : 1.0F));
}

} // namespace

State withOnField(const Setup& setup, State state, std::array<int, 2> members) {
    if (members[Player] == state.sides[Player].active && members[Rival] == state.sides[Rival].active)
        return state;
    for (const Side side : bothSides) {
        SideState& own = state.sides[side];
        if (own.active != members[side])
            sendOut(own, setup.teams[side][members[side]], members[side]);
        else if (own.fighter.lock == Lock::Trapping)
            own.fighter.lock = Lock::None;
    }
    return state;
}

Pace paceOf(const Setup& setup, const State& state, Side attacker, const MoveData& move) {
    if (!dealsDamage(move) || isFutile(setup, state, attacker, move))
        return {};
    const auto fullHp = static_cast<float>(activeBuild(setup, state, other(attacker)).maxHp);
    const float rate = hitsPerTurn(move) * static_cast<float>(hitChance(state, attacker, move)) / 256;
    const auto share = [=](int damage) { return rate * std::min(1.2F, static_cast<float>(damage) / fullHp); };
    if (move.effect == Effect::Psywave)
        return {0, share(mostPsywave(activeBuild(setup, state, attacker).level) / 2)};
    if (!usesFormula(move))
        return {0, share(setDamage(setup, state, attacker, move))};
    const float critical = static_cast<float>(criticalChance(state.sides[attacker].fighter, move)) / 256;
    return {(1 - critical) * share(damageSteps(setup, state, attacker, move, false).rolled(middleRoll)),
            critical * share(damageSteps(setup, state, attacker, move, true).rolled(middleRoll))};
}

Pairings::Pairings(const Setup& setup, const State& state) {
    for (int player = 0; player < std::ssize(setup.teams[Player]); ++player) {
        for (int rival = 0; rival < std::ssize(setup.teams[Rival]); ++rival) {
            const std::array members{player, rival};
            State duel = withOnField(setup, state, members);
            for (SideState& own : duel.sides) {
                own.fighter.stats = own.fighter.baseStats;
                own.fighter.stages = {};
                own.fighter.reflect = own.fighter.lightScreen = false;
                own.fighter.lock = Lock::None;
            }
            for (const Side side : bothSides) {
                const SideState& own = duel.sides[side];
                Pairing& pairing = against[side][own.active][members[other(side)]];
                perHp[side][own.active] = 1 / static_cast<float>(activeBuild(setup, duel, side).maxHp);
                int usable = 0;
                for (int slot = 0; slot < maxMoves; ++slot) {
                    if (own.pp(slot) == 0)
                        continue;
                    ++usable;
                    addTalent(talents[side][own.active], setup.moves[own.fighter.moves[slot]]);
                    addMove(pairing, setup, duel, side, setup.moves[own.fighter.moves[slot]]);
                }
                if (usable == 0)
                    addMove(pairing, setup, duel, side, setup.moves[setup.struggle]);
            }
        }
    }
}

} // namespace playbench::battle
