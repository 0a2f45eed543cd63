#include "core/battle/rules/action.h"

/// The handlers of moves that deal no damage.
namespace playbench::battle {
namespace {

void fail(Action& action) {
    action.tell(EventKind::Fail, action.side);
}

/// Whether the move reaches the foe and `isPossible`. Tells why when not.
bool takesEffect(Action& action, bool isPossible) {
    if (!connects(action))
        return false;
    if (!isPossible)
        fail(action);
    return isPossible;
}

void raise(Action& action) {
    if (!changeStage(action, action.side, action.move().stat, action.move().amount))
        fail(action);
}

void lower(Action& action) {
    if (takesEffect(action, !action.foe.mist && action.foe.substituteHp == 0) &&
        !changeStage(action, other(action.side), action.move().stat, -action.move().amount))
        fail(action);
}

void status(Action& action) {
    const Status status = action.move().status;
    // A recharging foe is put to sleep whatever status it had.
    const bool overrides = status == Status::Sleep && action.foe.recharging;
    const bool isBlocked = action.move().type == Type::Poison && action.foe.substituteHp > 0;
    if (!takesEffect(action, !isBlocked && (overrides || action.opposing.member().status == Status::None)))
        return;
    if (isShieldedByClause(action.setup, action.opposing, status))
        return action.tell(EventKind::Fail, action.side, 0, failedByClause);
    action.foe.recharging &= !overrides;
    inflict(action, status);
}

void confuseFoe(Action& action) {
    if (takesEffect(action, action.foe.confusionTurns == 0 && action.foe.substituteHp == 0))
        confuse(action, other(action.side));
}

/// The cartridge compares HP carelessly, and takes 255 or 511 missing for none.
bool canHeal(const Action& action) {
    const int hp = action.own.member().hp;
    const int missing = action.maxHp(action.side) - hp;
    return missing > 0 && (missing % 256 != 255 || hp % 256 == 0);
}

void heal(Action& action) {
    if (!canHeal(action))
        return fail(action);
    action.tell(EventKind::Heal, action.side, action.addHp(action.side, action.maxHp(action.side) / 2));
}

void rest(Action& action) {
    if (!canHeal(action))
        return fail(action);
    action.own.member().status = Status::Sleep;
    action.own.member().sleepTurns = 2;
    action.own.member().sleepLength = 0;
    action.tell(EventKind::Sleep, action.side);
    action.tell(EventKind::Heal, action.side, action.addHp(action.side, action.maxHp(action.side)));
}

template <bool Fighter::* flag, EventKind kind>
void setOnce(Action& action) {
    action.tell(std::exchange(action.user.*flag, true) ? EventKind::Fail : kind, action.side);
}

void leechSeed(Action& action) {
    if (!takesEffect(action, !action.foe.seeded))
        return;
    action.foe.seeded = true;
    action.tell(EventKind::Seed, other(action.side));
}

void conversion(Action& action) {
    if (!connects(action))
        return;
    action.user.types = action.foe.types;
    action.tell(EventKind::Convert, action.side);
}

void haze(Action& action) {
    Status& foeStatus = action.opposing.member().status;
    action.foe.dazed = foeStatus == Status::Sleep || foeStatus == Status::Freeze;
    foeStatus = Status::None;
    if (action.own.member().status == Status::Toxic)
        action.own.member().status = Status::Poison;
    for (Fighter* fighter : {&action.user, &action.foe}) {
        fighter->stages = {};
        fighter->stats = fighter->baseStats;
        fighter->confusionTurns = fighter->disableTurns = 0;
        fighter->badlyPoisoned = fighter->mist = fighter->focusEnergy = fighter->seeded = false;
        fighter->reflect = fighter->lightScreen = false;
    }
    action.tell(EventKind::Haze, action.side);
}

/// One of the foe's slots at random, or -1 when there is none to pick.
int pickSlot(Action& action, bool needsPp) {
    std::array<int, maxMoves> candidates{};
    int count = 0;
    for (int slot = 0; slot < maxMoves; ++slot)
        if (action.foe.moves[slot] != 0 && (!needsPp || action.opposing.pp(slot) > 0))
            candidates[count++] = slot;
    return count == 0 ? -1 : candidates[action.below(count)];
}

void disable(Action& action) {
    if (const int slot = pickSlot(action, true);
        takesEffect(action, slot >= 0 && action.foe.disableTurns == 0)) {
        action.foe.disabledSlot = static_cast<quint8>(slot);
        action.foe.disableTurns = static_cast<quint8>(action.between(1, 8));
        action.tell(EventKind::Disable, other(action.side), 0, action.foe.moves[slot]);
    }
    if (action.foe.lock == Lock::Rage)
        changeStage(action, other(action.side), Stat::Attack, 1);
}

void substitute(Action& action) {
    const int cost = action.maxHp(action.side) / 4;
    if (action.user.substituteHp > 0 || action.own.member().hp < cost)
        return fail(action);
    action.user.substituteHp = cost + 1;
    action.tell(EventKind::Substitute, action.side, action.removeHp(action.side, cost));
}

void transform(Action& action) {
    Fighter& user = action.user;
    const Fighter& foe = action.foe;
    user.baseStats = foe.baseStats;
    user.stats = foe.stats;
    user.stages = foe.stages;
    user.types = foe.types;
    user.moves = foe.moves;
    user.species = foe.species;
    user.baseSpeed = foe.baseSpeed;
    user.transformed = true;
    for (int slot = 0; slot < maxMoves; ++slot)
        user.copiedPp[slot] = foe.moves[slot] == 0 ? 0 : 5;
    action.tell(EventKind::Transform, action.side);
}

void mimic(Action& action) {
    if (const int slot = pickSlot(action, false); takesEffect(action, slot >= 0)) {
        action.user.moves[action.user.slot] = action.foe.moves[slot];
        action.tell(EventKind::Mimic, action.side, 0, action.foe.moves[slot]);
    }
}

void call(Action& action, MoveId move) {
    action.tell(EventKind::Call, action.side, 0, move);
    useMove(action, move);
}

void mirrorMove(Action& action) {
    if (action.foe.lastUsed == 0 || action.foe.lastUsed == action.moveId)
        return fail(action);
    call(action, action.foe.lastUsed);
}

void metronome(Action& action) {
    // Struggle is the last move, and Metronome skips itself.
    const int pick = action.between(1, action.setup.struggle - 2);
    call(action, static_cast<MoveId>(pick >= action.moveId ? pick + 1 : pick));
}

} // namespace

void addSupportHandlers(Handlers& handlers) {
    using enum Effect;
    const std::pair<Effect, Handler> table[] = {
        {Raise, raise},
        {Lower, lower},
        {Status, status},
        {Confuse, confuseFoe},
        {Heal, heal},
        {Rest, rest},
        {Reflect, setOnce<&Fighter::reflect, EventKind::Screen>},
        {LightScreen, setOnce<&Fighter::lightScreen, EventKind::Screen>},
        {Mist, setOnce<&Fighter::mist, EventKind::Mist>},
        {FocusEnergy, setOnce<&Fighter::focusEnergy, EventKind::Focus>},
        {LeechSeed, leechSeed},
        {Conversion, conversion},
        {Haze, haze},
        {Disable, disable},
        {Substitute, substitute},
        {Transform, transform},
        {Mimic, mimic},
        {MirrorMove, mirrorMove},
        {Metronome, metronome},
        {Nothing, fail}};
    for (const auto& [effect, handler] : table)
        handlers[static_cast<size_t>(effect)] = handler;
}

} // namespace playbench::battle
