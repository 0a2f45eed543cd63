#include "core/battle/rules/action.h"

/// The handlers of moves that deal damage.
namespace playbench::battle {
namespace {

struct Blow {
    int damage = 0;
    bool isCritical = false;
    int roll = 0;
};

/// What came of an attack.
struct Impact {
    bool landed = false;
    int dealt = 0;
    bool hitSubstitute = false;
    bool brokeSubstitute = false;

    /// Breaking a substitute cuts a move short on the cartridge, before any of its after-effects.
    [[nodiscard]] bool hasAftermath() const { return landed && !brokeSubstitute; }
};

// A Blow or an Impact that is returned through memory is written in parts and read whole, which stalls the
// processor for a fifth of a turn. So the functions that make them are always inlined.
Q_ALWAYS_INLINE Blow rollBlow(Action& action) {
    const MoveData& move = action.move();
    if (move.effect == Effect::Psywave)
        return {action.between(1, mostPsywave(activeBuild(action.setup, action.state, action.side).level))};
    if (!usesFormula(move))
        return {setDamage(action.setup, action.state, action.side, move)};
    const bool isCritical = action.chance(criticalChance(action.user, move));
    const DamageSteps steps = damageSteps(action.setup, action.state, action.side, move, isCritical);
    const int roll = action.script ? action.script->damageRoll(steps, action.foe.substituteHp > 0
                                                                          ? action.foe.substituteHp
                                                                          : action.opposing.member().hp)
                                   : action.between(lowestRoll, highestRoll);
    return {steps.rolled(roll), isCritical, roll};
}

void buildRage(Action& action) {
    if (action.foe.lock == Lock::Rage && action.opposing.member().hp > 0)
        changeStage(action, other(action.side), Stat::Attack, 1);
}

Q_ALWAYS_INLINE Impact land(Action& action, const Blow& blow) {
    Impact impact{.landed = true, .dealt = blow.damage};
    if (int& decoy = action.foe.substituteHp; decoy > 0) {
        decoy = std::max(0, decoy - blow.damage);
        impact.hitSubstitute = true;
        impact.brokeSubstitute = decoy == 0;
        action.tell(decoy > 0 ? EventKind::SubstituteHit : EventKind::SubstituteBreak, other(action.side));
    } else {
        impact.dealt = action.removeHp(other(action.side), blow.damage);
        action.tell(blow.isCritical ? EventKind::Critical : EventKind::Hit, action.side, impact.dealt,
                    blow.roll);
    }
    // A substitute takes all of a one-hit move's 65,535, where a Pokémon takes only the HP that it has.
    const bool isBoundless = impact.hitSubstitute && action.move().effect == Effect::OneHitKnockout;
    action.state.lastDamage = isBoundless ? mostDamage : impact.dealt;
    buildRage(action);
    return impact;
}

/// Every hit of a move repeats the first one's damage.
Q_ALWAYS_INLINE Impact strike(Action& action, int hits = 1) {
    if (!connects(action))
        return {};
    const Blow blow = rollBlow(action);
    if (blow.damage == 0) {
        action.tell(EventKind::NoEffect, action.side);
        return {};
    }
    Impact impact = land(action, blow);
    while (--hits > 0 && !impact.brokeSubstitute && action.opposing.member().hp > 0)
        impact = land(action, blow);
    return impact;
}

constexpr std::array<int, 8> twoToFive{2, 2, 2, 3, 3, 3, 4, 5};

/// Strikes, and says whether the side effect follows.
bool strikeWithSideEffect(Action& action, int hits = 1) {
    const Impact impact = strike(action, hits);
    const bool passesSubstitute = action.move().effect == Effect::SideConfusion;
    return impact.hasAftermath() && (passesSubstitute || !impact.hitSubstitute) &&
           action.opposing.member().hp > 0 && action.chance(action.move().chance);
}

void plain(Action& action) {
    strike(action);
}

void multiHit(Action& action) {
    strike(action, action.move().amount > 0 ? action.move().amount : twoToFive[action.below(8)]);
}

void twineedle(Action& action) {
    if (strikeWithSideEffect(action, 2) && action.opposing.member().status == Status::None &&
        !hasType(action.foe.types, Type::Poison))
        inflict(action, Status::Poison);
}

void sideStatus(Action& action) {
    const MoveData& move = action.move();
    Member& victim = action.opposing.member();
    if (victim.status == Status::Freeze && move.status == Status::Burn) {
        if (const Impact impact = strike(action); impact.landed && !impact.hitSubstitute && victim.hp > 0) {
            victim.status = Status::None;
            action.tell(EventKind::Thaw, other(action.side));
        }
    } else if (strikeWithSideEffect(action) && victim.status == Status::None &&
               !hasType(action.foe.types, move.type) &&
               !isShieldedByClause(action.setup, action.opposing, move.status)) {
        inflict(action, move.status);
    }
}

void sideConfusion(Action& action) {
    if (strikeWithSideEffect(action) && action.foe.confusionTurns == 0)
        confuse(action, other(action.side));
}

void sideFlinch(Action& action) {
    if (strikeWithSideEffect(action)) {
        action.foe.flinched = true;
        action.foe.recharging = false;
    }
}

void sideLower(Action& action) {
    if (strikeWithSideEffect(action))
        changeStage(action, other(action.side), action.move().stat, -1);
}

void drain(Action& action) {
    if (const Impact impact = strike(action); impact.hasAftermath()) {
        action.state.lastDamage = std::max(1, impact.dealt / 2);
        action.tell(EventKind::Drain, action.side, action.addHp(action.side, action.state.lastDamage));
    }
}

template <int divisor>
void recoil(Action& action) {
    if (const Impact impact = strike(action); impact.hasAftermath())
        action.tell(EventKind::Recoil, action.side,
                    action.removeHp(action.side, std::max(1, impact.dealt / divisor)));
}

void crash(Action& action) {
    if (!strike(action).landed)
        hurtSelf(action, EventKind::Crash, 1);
}

void recharge(Action& action) {
    action.user.recharging = strike(action).hasAftermath() && action.opposing.member().hp > 0;
}

void selfDestruct(Action& action) {
    const Impact impact = strike(action);
    if (!impact.landed)
        buildRage(action);
    if (!impact.brokeSubstitute)
        action.removeHp(action.side, action.own.member().hp);
}

void lockInto(Action& action, Lock lock, int turns = 0) {
    action.user.lock = lock;
    action.user.lockedMove = action.moveId;
    action.user.lockLength = action.user.lockTurns = static_cast<quint8>(turns);
}

void twoTurns(Action& action) {
    if (action.user.lock == Lock::Charging) {
        action.user.lock = Lock::None;
        action.user.hidden = false;
        strike(action);
        return;
    }
    lockInto(action, Lock::Charging);
    // The PP is paid when the move strikes, so one that is interrupted costs nothing.
    ++action.own.pp()[action.user.slot];
    const bool hides = action.move().effect == Effect::Hide;
    action.user.hidden |= hides;
    action.tell(hides ? EventKind::Hide : EventKind::Charge, action.side);
}

void trap(Action& action) {
    action.foe.recharging = false; // Even if it misses.
    if (!connects(action))
        return;
    const Blow blow = rollBlow(action);
    if (blow.damage > 0)
        land(action, blow);
    if (action.opposing.member().hp == 0)
        return;
    lockInto(action, Lock::Trapping, twoToFive[action.secretly(0, 7)] - 1);
    action.user.lockDamage = blow.damage;
    action.foe.held = true;
    action.tell(EventKind::Trap, other(action.side));
}

void rampage(Action& action) {
    if (action.user.lock != Lock::Rampage) {
        lockInto(action, Lock::Rampage, action.secretly(3, 4));
        action.user.lockAccuracy = 0;
    }
    strike(action);
    if (--action.user.lockTurns == 0) {
        action.user.lock = Lock::None;
        confuse(action, action.side);
    }
}

void rage(Action& action) {
    if (strike(action).hasAftermath() && action.user.lock != Lock::Rage)
        lockInto(action, Lock::Rage);
}

void counter(Action& action) {
    const SideState& foe = action.opposing;
    const bool wasUsed = foe.strikeTurn > 0 || isCounterable(action.setup.moves[foe.lastMove]);
    const bool wasChosen = foe.strikeTurn == action.state.turn
                               ? action.setup.moves[foe.lastChosen].effect != Effect::Counter
                               : isCounterable(action.setup.moves[foe.lastChosen]);
    // Where the move last used and the move last chosen disagree, two cartridges would go out of step.
    if (action.state.lastDamage > 0 && wasUsed && wasChosen)
        strike(action);
    else
        action.tell(EventKind::Fail, action.side);
}

void bide(Action& action) {
    lockInto(action, Lock::Bide, action.secretly(2, 3));
    action.user.lockDamage = 0;
    action.tell(EventKind::Store, action.side);
}

} // namespace

void continueTrap(Action& action) {
    action.moveId = action.user.lockedMove;
    action.isAnnounced = false;
    if (--action.user.lockTurns == 0)
        action.user.lock = Lock::None;
    if (action.user.lockDamage > 0)
        land(action, {action.user.lockDamage});
    else
        action.tell(EventKind::NoEffect, action.side);
}

void continueBide(Action& action) {
    action.moveId = action.user.lockedMove;
    action.user.lockDamage += action.state.lastDamage;
    if (--action.user.lockTurns > 0)
        return action.tell(EventKind::Store, action.side);
    action.user.lock = Lock::None;
    action.own.strikeTurn = static_cast<quint16>(action.state.turn);
    action.isAnnounced = false;
    if (action.user.lockDamage > 0)
        land(action, {std::min(2 * action.user.lockDamage, mostDamage)});
    else
        action.tell(EventKind::Fail, action.side);
}

void addAttackHandlers(Handlers& handlers) {
    using enum Effect;
    const std::pair<Effect, Handler> table[] = {{Plain, plain},
                                                {HighCritical, plain},
                                                {Swift, plain},
                                                {FixedDamage, plain},
                                                {LevelDamage, plain},
                                                {Psywave, plain},
                                                {SuperFang, plain},
                                                {OneHitKnockout, plain},
                                                {MultiHit, multiHit},
                                                {Twineedle, twineedle},
                                                {Drain, drain},
                                                {DreamEater, drain},
                                                {Recoil, recoil<4>},
                                                {Struggle, recoil<2>},
                                                {Crash, crash},
                                                {Recharge, recharge},
                                                {SelfDestruct, selfDestruct},
                                                {Charge, twoTurns},
                                                {Hide, twoTurns},
                                                {Trap, trap},
                                                {Rampage, rampage},
                                                {Rage, rage},
                                                {SideStatus, sideStatus},
                                                {SideConfusion, sideConfusion},
                                                {SideFlinch, sideFlinch},
                                                {SideLower, sideLower},
                                                {Counter, counter},
                                                {Bide, bide}};
    for (const auto& [effect, handler] : table)
        handlers[static_cast<size_t>(effect)] = handler;
}

} // namespace playbench::battle
