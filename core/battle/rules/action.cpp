#include "core/battle/rules/action.h"

namespace playbench::battle {
namespace {

/// Counter and Bide read the last damage dealt, which most moves clear. These leave it.
constexpr bool keepsLastDamage(const MoveData& move) {
    using enum Effect;
    switch (move.effect) {
    case Status: return move.status != battle::Status::Sleep;
    case Counter:
    case Confuse:
    case Heal:
    case Rest:
    case Reflect:
    case LightScreen:
    case Mist:
    case FocusEnergy:
    case LeechSeed:
    case Conversion:
    case Haze:
    case Substitute:
    case Transform:
    case Mimic:
    case Nothing: return true;
    default: return false;
    }
}

EventKind eventFor(Status status) {
    switch (status) {
    case Status::Burn: return EventKind::Burn;
    case Status::Freeze: return EventKind::Freeze;
    case Status::Paralysis: return EventKind::Paralyse;
    case Status::Poison: return EventKind::Poison;
    case Status::Toxic: return EventKind::Toxic;
    case Status::Sleep: return EventKind::Sleep;
    case Status::None: break;
    }
    return EventKind::Fail;
}

const Handlers handlers = [] {
    Handlers all{};
    addAttackHandlers(all);
    addSupportHandlers(all);
    return all;
}();

} // namespace

void Action::record(EventKind kind, Side subject, int amount, int detail) {
    log->push_back({kind, subject, side, moveId, !isAnnounced, amount, detail, state});
    isAnnounced = true;
}

void useMove(Action& action, MoveId move) {
    Q_ASSERT(move < action.setup.moves.size());
    action.moveId = move;
    action.isAnnounced = false;
    const MoveData& data = action.move();
    const bool startsCharging =
        (data.effect == Effect::Charge || data.effect == Effect::Hide) && action.user.lock != Lock::Charging;
    if (!startsCharging) {
        action.user.lastUsed = move;
        if (!keepsLastDamage(data))
            action.state.lastDamage = 0;
    }
    action.own.lastMove = move;
    action.own.lastChosen = move;
    action.own.strikeTurn = 0;
    handlers[static_cast<size_t>(data.effect)](action);
}

bool connects(Action& action) {
    const MoveData& move = action.move();
    const bool isOutOfReach = action.foe.hidden && move.effect != Effect::Swift;
    if (!isOutOfReach && isFutile(action.setup, action.state, action.side, move)) {
        action.tell(EventKind::NoEffect, action.side);
        return false;
    }
    const int chance = hitChance(action.state, action.side, move);
    action.user.lockAccuracy = static_cast<quint8>(std::min(chance, 255));
    if (!isOutOfReach && action.chance(chance))
        return true;
    action.state.lastDamage = 0;
    action.tell(EventKind::Miss, action.side);
    return false;
}

bool changeStage(Action& action, Side whose, Stat stat, int stages) {
    Fighter& fighter = action.state.sides[whose].fighter;
    qint8& stage = fighter.stages[static_cast<size_t>(stat)];
    const int direction = stages > 0 ? 1 : -1;
    if (stage == direction * maxStage)
        return false;
    stage = static_cast<qint8>(std::clamp(stage + stages, -maxStage, maxStage));
    if (stat <= Stat::Special) {
        // A stat at its bound takes back one stage, whatever the move gave.
        if (fighter.stat(stat) == (stages > 0 ? 999 : 1)) {
            stage = static_cast<qint8>(stage - direction);
            return false;
        }
        recomputeStat(fighter, stat);
    }
    applyStatusPenalty(action.state.sides[stages > 0 ? other(whose) : whose]);
    action.tell(stages > 0 ? EventKind::Raise : EventKind::Lower, whose, 0, static_cast<int>(stat));
    return true;
}

void inflict(Action& action, Status status) {
    Q_ASSERT(status != Status::None);
    Member& victim = action.opposing.member();
    victim.status = status;
    applyStatusPenalty(action.opposing);
    if (status == Status::Sleep)
        victim.sleepLength = victim.sleepTurns = static_cast<quint8>(action.secretly(1, 7));
    if (status == Status::Toxic) {
        action.foe.badlyPoisoned = true;
        action.foe.toxicTicks = 0;
    }
    action.tell(eventFor(status), other(action.side));
}

void confuse(Action& action, Side whose) {
    Fighter& fighter = action.state.sides[whose].fighter;
    fighter.confusionLength = fighter.confusionTurns = static_cast<quint8>(action.secretly(2, 5));
    action.tell(EventKind::Confuse, whose);
}

void hurtSelf(Action& action, EventKind kind, int damage) {
    action.state.lastDamage = damage;
    if (action.user.substituteHp == 0)
        return action.tell(kind, action.side, action.removeHp(action.side, damage));
    action.tell(kind, action.side);
    if (int& decoy = action.foe.substituteHp; decoy > 0) {
        decoy = std::max(0, decoy - damage);
        action.tell(decoy > 0 ? EventKind::SubstituteHit : EventKind::SubstituteBreak, other(action.side));
    }
}

} // namespace playbench::battle
