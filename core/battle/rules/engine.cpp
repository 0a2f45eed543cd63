#include "core/battle/rules/engine.h"

#include "core/battle/rules/action.h"

namespace playbench::battle {
namespace {

/// The moves on offer, by the slots that can be used, a bit for each. Copying a list is quicker than making
/// it.
constexpr auto choicesBySlots = [] {
    std::array<Choices, 1 << maxMoves> lists{};
    lists[0].add(Choice::Struggle);
    for (size_t usable = 1; usable < lists.size(); ++usable)
        for (int slot = 0; slot < maxMoves; ++slot)
            if ((usable >> slot & 1) != 0)
                lists[usable].add(Choice::Move, slot);
    return lists;
}();

bool stop(Action& action, EventKind reason, int detail = 0) {
    action.tell(reason, action.side, 0, detail);
    return false;
}

/// Paralysis and confusion end every lock but Rage.
void breakLock(Fighter& fighter) {
    if (fighter.lock != Lock::Rage)
        fighter.lock = Lock::None;
}

/// The checks that come before anything is rolled for the move, in the cartridge's order.
Q_ALWAYS_INLINE bool isFreeToAct(Action& action) {
    Member& member = action.own.member();
    Fighter& user = action.user;
    if (member.status == Status::Sleep) {
        user.lastUsed = 0;
        if (member.sleepTurns == 0)
            member.sleepLength = member.sleepTurns = static_cast<quint8>(action.secretly(1, 7));
        if (--member.sleepTurns == 0)
            member.status = Status::None;
        return stop(action, member.sleepTurns == 0 ? EventKind::Wake : EventKind::Asleep);
    }
    if (member.status == Status::Freeze) {
        user.lastUsed = 0;
        return stop(action, EventKind::Frozen);
    }
    if (user.dazed)
        return false;
    if (user.held || user.flinched)
        return stop(action, user.held ? EventKind::Held : EventKind::Flinch);
    if (std::exchange(user.recharging, false))
        return stop(action, EventKind::Recharge);
    return true;
}

Q_ALWAYS_INLINE bool getsMoveOff(Action& action, MoveId move) {
    Fighter& user = action.user;
    if (user.disableTurns > 0 && --user.disableTurns == 0)
        action.tell(EventKind::DisableEnd, action.side);
    if (user.confusionTurns > 0) {
        if (--user.confusionTurns == 0) {
            action.tell(EventKind::ConfusionEnd, action.side);
        } else if (action.chance(128)) {
            breakLock(user);
            user.hidden = false;
            action.own.strikeTurn = static_cast<quint16>(action.state.turn);
            hurtSelf(action, EventKind::SelfHit, confusionDamage(action.setup, action.state, action.side));
            return false;
        }
    }
    if (user.disableTurns > 0 && user.moves[user.disabledSlot] == move) {
        user.lock = user.lock == Lock::Charging ? Lock::None : user.lock;
        return stop(action, EventKind::Disabled, move);
    }
    if (action.own.member().status == Status::Paralysis && action.chance(63)) {
        breakLock(user); // One in the middle of Fly or Dig stays out of reach, as on the cartridge.
        return stop(action, EventKind::FullyParalysed);
    }
    return true;
}

Q_ALWAYS_INLINE void attack(Action& action, Choice choice, MoveId move) {
    Fighter& user = action.user;

    if (!isFreeToAct(action) || !getsMoveOff(action, move))
        return;
    if (user.lock == Lock::Bide)
        return continueBide(action);
    if (user.lock == Lock::Trapping)
        return continueTrap(action);
    if (choice.kind != Choice::Struggle && (user.lock == Lock::None || user.lock == Lock::Charging)) {
        quint8& pp = action.own.pp()[user.slot];
        const quint8 before = pp;
        pp -= pp > 0;
        useMove(action, move);
        // Starting to charge gives its PP back, which must not create one from none.
        if (before == 0 && user.lock == Lock::Charging)
            pp = 0;
    } else {
        useMove(action, move);
    }
}

int residualDamage(Action& action) {
    Fighter& user = action.user;
    const int sixteenth = std::max(1, action.maxHp(action.side) / 16);
    if (!user.badlyPoisoned)
        return sixteenth;
    user.toxicTicks += user.toxicTicks < 255;
    return sixteenth * user.toxicTicks;
}

Q_ALWAYS_INLINE void sufferResiduals(Action& action) {
    action.moveId = 0;
    const Status status = action.own.member().status;
    if (status == Status::Burn || status == Status::Poison || status == Status::Toxic)
        action.tell(status == Status::Burn ? EventKind::BurnDamage : EventKind::PoisonDamage, action.side,
                    action.removeHp(action.side, residualDamage(action)));
    // The seed drains its full share even from one that the poison has just felled.
    if (action.user.seeded) {
        const int damage = residualDamage(action);
        action.addHp(other(action.side), damage);
        action.tell(EventKind::SeedDamage, action.side, action.removeHp(action.side, damage));
    }
}

void switchIn(Action& action, int member) {
    if (Status& status = action.own.member().status; status == Status::Toxic)
        status = Status::Poison;
    sendOut(action.own, action.setup.teams[action.side][member], member);
    action.foe.lastUsed = 0;
    // A trap does not follow its victim out: the move starts afresh on the newcomer.
    if (action.foe.lock == Lock::Trapping)
        action.foe.lock = Lock::None;
    action.tell(EventKind::Switch, action.side);
}

/// Above 0 when the player acts first, below 0 when the rival does, and 0 when a coin decides.
Q_ALWAYS_INLINE int leadOf(const Setup& setup, const State& state, std::array<Choice, 2> choices,
                           std::array<MoveId, 2> moves) {
    const auto urgency = [&](Side side) {
        const int priority = choices[side].kind == Choice::Switch ? 2 : setup.moves[moves[side]].priority;
        return priority * 1000 + state.sides[side].fighter.stat(Stat::Speed);
    };
    const int lead = urgency(Player) - urgency(Rival);
    return lead == 0 && setup.rules != Rules::Gen1 ? 1 : lead;
}

Q_ALWAYS_INLINE Side firstToAct(const Setup& setup, const State& state, std::array<Choice, 2> choices,
                                std::array<MoveId, 2> moves, Random& random) {
    const int lead = leadOf(setup, state, choices, moves);
    if (lead == 0)
        return bothSides[random.below(2)];
    return lead > 0 ? Player : Rival;
}

void noteChoice(SideState& own, Choice choice, MoveId move) {
    own.lastChosen = move == 0 ? own.lastChosen : move;
    own.fighter.slot = choice.kind == Choice::Move ? choice.index : own.fighter.slot;
}

/// Returns false after a faint, which ends the turn at once.
Q_ALWAYS_INLINE bool act(Action& action, Choice choice, MoveId move) {
    if (choice.kind != Choice::Switch && choice.kind != Choice::Pass)
        attack(action, choice, move);
    if (awaitsReplacement(action.state))
        return false;
    sufferResiduals(action);
    return !awaitsReplacement(action.state);
}

/// Once the newcomers are in, their poison and burn go by speed, as moves do.
Side firstAfterSwitches(const Setup& setup, const State& state, std::array<MoveId, 2> moves, Random random) {
    // A tie is broken on the side, so that the rest of the turn's luck does not depend on there being one.
    Random tieBreak(random.next());
    return firstToAct(setup, state, {}, moves, tieBreak);
}

void tellEnding(Action action) {
    for (const Side side : {Rival, Player})
        if (action.state.sides[side].member().hp == 0)
            action.tell(EventKind::Faint, side);
    if (const Outcome outcome = outcomeOf(action.state); outcome != Outcome::Ongoing)
        action.tell(outcome == Outcome::Tie ? EventKind::Tie : EventKind::Win,
                    outcome == Outcome::RivalWins ? Rival : Player);
}

[[maybe_unused]] bool isOpenTo(const State& state, Side side, Choice choice) {
    const Choices open =
        choice.kind == Choice::Switch ? switchChoices(state, side) : moveChoices(state, side);
    return choice.kind == Choice::Pass || std::ranges::count(open, choice) > 0;
}

} // namespace

Choices moveChoices(const State& state, Side side) {
    const SideState& own = state.sides[side];
    const Fighter& fighter = own.fighter;
    if (awaitsReplacement(state))
        return {};
    if (fighter.lock != Lock::None || fighter.recharging)
        return {{Choice{Choice::Continue}}, 1};
    const std::array<quint8, maxMoves>& pp = fighter.transformed ? fighter.copiedPp : own.member().pp;
    const unsigned disabled = fighter.disableTurns > 0 ? 1U << fighter.disabledSlot : 0;
    const unsigned usable =
        (pp[0] > 0 ? 1 : 0) | (pp[1] > 0 ? 2 : 0) | (pp[2] > 0 ? 4 : 0) | (pp[3] > 0 ? 8 : 0);
    return choicesBySlots[usable & ~disabled];
}

Choices switchChoices(const State& state, Side side) {
    const SideState& own = state.sides[side];
    const Lock lock = own.fighter.lock;
    const bool isFree =
        !own.fighter.recharging && (lock == Lock::None || lock == Lock::Bide || lock == Lock::Trapping);
    Choices choices;
    if (awaitsReplacement(state) ? own.member().hp == 0 : isFree)
        for (int member = 0; member < maxTeam; ++member)
            if (member != own.active && own.members[member].hp > 0)
                choices.add(Choice::Switch, member);
    return choices;
}

MoveId chosenMove(const Setup& setup, const SideState& side, Choice choice) {
    switch (choice.kind) {
    case Choice::Move: return side.fighter.moves[choice.index];
    case Choice::Struggle: return setup.struggle;
    // If the foe cancels a recharge, the Pokémon uses its last move again.
    case Choice::Continue: return side.fighter.lock == Lock::None ? side.lastMove : side.fighter.lockedMove;
    default: return 0;
    }
}

void beginTurn(State& state) {
    ++state.turn;
    for (const Side side : bothSides) {
        Fighter& fighter = state.sides[side].fighter;
        fighter.held = state.sides[other(side)].fighter.lock == Lock::Trapping;
        fighter.flinched = fighter.dazed = false;
    }
}

std::optional<Side> fasterSide(const Setup& setup, const State& state, std::array<Choice, 2> choices,
                               std::array<MoveId, 2> moves) {
    const int lead = leadOf(setup, state, choices, moves);
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? Player : Rival);
}

void playHalfTurn(const Setup& setup, State& state, Side side, Choice choice, MoveId move, Script& script) {
    if (awaitsReplacement(state))
        return;
    Random unused(0);
    Action action{setup, state, unused, nullptr, side, &script};
    noteChoice(action.own, choice, move);
    if (choice.kind == Choice::Switch)
        switchIn(action, choice.index);
    act(action, choice, move);
}

void playReplacement(const Setup& setup, State& state, Side side, Choice choice) {
    Random unused(0);
    if (Action action{setup, state, unused, nullptr, side}; choice.kind == Choice::Switch)
        switchIn(action, choice.index);
}

void play(const Setup& setup, State& state, std::array<Choice, 2> choices, Random& random, Events* log) {
    Q_ASSERT(outcomeOf(state) == Outcome::Ongoing);
    Q_ASSERT(isOpenTo(state, Player, choices[Player]) && isOpenTo(state, Rival, choices[Rival]));
    if (awaitsReplacement(state)) {
        for (const Side side : bothSides)
            if (Action action{setup, state, random, log, side}; choices[side].kind == Choice::Switch)
                switchIn(action, choices[side].index);
        return;
    }

    beginTurn(state);
    // Moves are settled now, since the first action may change what the second Pokémon knows.
    std::array<MoveId, 2> moves{};
    for (const Side side : bothSides) {
        SideState& own = state.sides[side];
        moves[side] = chosenMove(setup, own, choices[side]);
        noteChoice(own, choices[side], moves[side]);
    }
    Side first = firstToAct(setup, state, choices, moves, random);
    if (choices[first].kind == Choice::Switch) {
        for (const Side side : {first, other(first)})
            if (Action action{setup, state, random, log, side}; choices[side].kind == Choice::Switch)
                switchIn(action, choices[side].index);
        first = firstAfterSwitches(setup, state, moves, random);
    }
    for (const Side side : {first, other(first)})
        if (Action action{setup, state, random, log, side}; !act(action, choices[side], moves[side]))
            break;
    if (log)
        tellEnding({setup, state, random, log, first});
}

} // namespace playbench::battle
