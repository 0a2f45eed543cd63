#include "core/battle/rules/damage.h"

#include <algorithm>

namespace playbench::battle {
namespace {

/// The cartridge does this arithmetic in bytes.
void fitInBytes(int& attack, int& defence) {
    if (attack > 255 || defence > 255) {
        attack = std::max(1, attack / 4 % 256);
        defence = std::max(1, defence / 4 % 256);
    }
}

int baseDamage(int level, int power, int attack, int defence) {
    // One division rounds just as the cartridge's two do, and takes less time.
    return std::min(997, (2 * level / 5 + 2) * power * attack / (defence * 50)) + 2;
}

} // namespace

DamageSteps damageSteps(const Setup& setup, const State& state, Side attacker, const MoveData& move,
                        bool isCritical) {
    const Fighter& user = state.sides[attacker].fighter;
    const Fighter& foe = state.sides[other(attacker)].fighter;
    const Build& build = activeBuild(setup, state, attacker);
    const bool special = isSpecial(move.type);
    const auto attackStat = static_cast<size_t>(special ? Stat::Special : Stat::Attack);
    const auto defenceStat = static_cast<size_t>(special ? Stat::Special : Stat::Defense);

    DamageSteps steps{.level = build.level, .power = move.power};
    if (isCritical) {
        steps.level *= 2;
        steps.attack = build.stats[attackStat];
        steps.defence = activeBuild(setup, state, other(attacker)).stats[defenceStat];
    } else {
        steps.attack = user.stats[attackStat];
        steps.defence = foe.stats[defenceStat] * ((special ? foe.lightScreen : foe.reflect) ? 2 : 1);
    }
    fitInBytes(steps.attack, steps.defence);
    if (move.effect == Effect::SelfDestruct)
        steps.defence = std::max(1, steps.defence / 2);

    steps.base = baseDamage(steps.level, steps.power, steps.attack, steps.defence);
    steps.withSameType = steps.base + (hasType(user.types, move.type) ? steps.base / 2 : 0);
    steps.order = setup.chart.inTableOrder(move.type, foe.types);
    steps.afterType[0] = steps.withSameType * setup.chart.tenths(move.type, steps.order[0]) / 10;
    steps.afterType[1] = steps.afterType[0] * setup.chart.tenths(move.type, steps.order[1]) / 10;
    steps.isAtLeastOne = setup.rules == Rules::Practice && setup.chart.hundredths(move.type, foe.types) > 0;
    return steps;
}

int confusionDamage(const Setup& setup, const State& state, Side side) {
    const Fighter& fighter = state.sides[side].fighter;
    int attack = fighter.stat(Stat::Attack);
    // The cartridge looks at the foe's Reflect, although the user is the one being hit.
    int defence = fighter.stat(Stat::Defense) * (state.sides[other(side)].fighter.reflect ? 2 : 1);
    fitInBytes(attack, defence);
    return baseDamage(activeBuild(setup, state, side).level, 40, attack, defence);
}

int setDamage(const Setup& setup, const State& state, Side attacker, const MoveData& move) {
    const SideState& foe = state.sides[other(attacker)];
    switch (move.effect) {
    case Effect::FixedDamage: return move.amount;
    case Effect::LevelDamage: return activeBuild(setup, state, attacker).level;
    case Effect::SuperFang: return std::max(1, foe.member().hp / 2);
    case Effect::OneHitKnockout: return std::max(foe.member().hp, foe.fighter.substituteHp);
    case Effect::Counter: return std::min(2 * state.lastDamage, mostDamage);
    default: return 0;
    }
}

int mostPsywave(int level) {
    return std::max(1, level * 3 / 2 - 1);
}

bool isFutile(const Setup& setup, const State& state, Side attacker, const MoveData& move) {
    const SideState& foe = state.sides[other(attacker)];
    const bool isImmune = setup.chart.hundredths(move.type, foe.fighter.types) == 0;
    switch (move.effect) {
    case Effect::Trap: return false; // It holds a Ghost, although it does it no harm.
    case Effect::DreamEater: return isImmune || foe.member().status != Status::Sleep;
    case Effect::OneHitKnockout:
        return isImmune || foe.fighter.stat(Stat::Speed) > state.sides[attacker].fighter.stat(Stat::Speed);
    case Effect::LeechSeed: return hasType(foe.fighter.types, Type::Grass);
    case Effect::Status:
        return move.type == Type::Poison ? hasType(foe.fighter.types, Type::Poison)
                                         : move.type == Type::Electric && isImmune;
    default: return usesFormula(move) && isImmune;
    }
}

int hitChance(const State& state, Side attacker, const MoveData& move) {
    const Fighter& user = state.sides[attacker].fighter;
    const Fighter& foe = state.sides[other(attacker)].fighter;
    if (move.accuracy == 0 ||
        (move.effect == Effect::Status && move.status == Status::Sleep && foe.recharging))
        return 256;
    // A rampage keeps its last accuracy, so stages wear it down again every turn.
    const bool isRepeated = user.lock == Lock::Rampage || user.lock == Lock::Rage;
    int chance = isRepeated && user.lockAccuracy > 0 ? user.lockAccuracy : move.accuracy * 255 / 100;
    if (user.stage(Stat::Accuracy) != 0 || foe.stage(Stat::Evasion) != 0)
        chance = chance * stagePercent(user.stage(Stat::Accuracy)) / 100 *
                 stagePercent(-foe.stage(Stat::Evasion)) / 100;
    return std::clamp(chance, 1, 255);
}

int criticalChance(const Fighter& attacker, const MoveData& move) {
    if (!usesFormula(move))
        return 0;
    const int base = attacker.baseSpeed / 2;
    if (move.effect == Effect::HighCritical)
        return std::min(255, attacker.focusEnergy ? 4 * (base / 2) : 8 * base);
    return attacker.focusEnergy ? base / 4 : base;
}

} // namespace playbench::battle
