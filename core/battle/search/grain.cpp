#include "core/battle/search/grain.h"

#include "core/battle/search/secrets.h"
#include "core/common/random.h"

#include <bit>

namespace playbench::battle {
namespace {

void forgetSpentEffects(SideState& own) {
    Fighter& fighter = own.fighter;
    if (Member& member = own.member(); member.status != Status::Sleep)
        member.sleepLength = member.sleepTurns = 0;
    if (fighter.lock == Lock::None) {
        fighter.lockedMove = fighter.lockTurns = fighter.lockLength = 0;
        fighter.lockDamage = 0;
    }
    if (fighter.lock != Lock::Rampage && fighter.lock != Lock::Rage)
        fighter.lockAccuracy = 0;
    if (fighter.confusionTurns == 0)
        fighter.confusionLength = 0;
    if (fighter.disableTurns == 0)
        fighter.disabledSlot = 0;
    if (fighter.lock != Lock::Charging && fighter.lock != Lock::Trapping && !fighter.recharging)
        fighter.slot = 0;
}

template <class... Bytes>
quint64 packed(Bytes... bytes) {
    static_assert(sizeof...(bytes) <= 8);
    quint64 word = 0;
    ((word = word << 8 | static_cast<quint8>(bytes)), ...);
    return word;
}

quint64 fingerprintOfSide(const SideState& own) {
    quint64 print = own.active;
    const auto add = [&print](quint64 part) { print = (std::rotl(print, 29) ^ part) * 0x9E3779B97F4A7C15; };
    const auto joined = [](auto high, auto low) {
        return quint64{std::bit_cast<quint32>(high)} << 32 | std::bit_cast<quint32>(low);
    };
    for (int index = 0; index < maxTeam; ++index) {
        const Member& member = own.members[index];
        if (member.hp == 0)
            continue;
        add(joined(member.pp, 0) | packed(index, member.status, member.sleepTurns, member.sleepLength));
        if (index != own.active)
            add(member.hp);
    }
    const Fighter& f = own.fighter;
    add(std::bit_cast<quint64>(f.stats));
    add(packed(f.stages[0], f.stages[1], f.stages[2], f.stages[3], f.stages[4], f.stages[5], f.types[0],
               f.types[1]));
    add(joined(f.moves, f.copiedPp));
    add(joined(f.lockDamage, f.substituteHp));
    add(packed(f.species, f.lock, f.lockedMove, f.lockTurns, f.lockAccuracy, f.lockLength, f.slot,
               f.lastUsed));
    add(packed(f.confusionTurns, f.confusionLength, f.disabledSlot, f.disableTurns, f.toxicTicks,
               own.lastMove, own.lastChosen, own.strikeTurn));
    add(packed(f.badlyPoisoned, f.transformed, f.reflect, f.lightScreen, f.mist, f.focusEnergy, f.seeded,
               f.hidden) |
        packed(f.recharging, f.flinched, f.held, f.dazed) << 1);
    return print;
}

} // namespace

RoundedHp roundHp(int hp, int maxHp, int steps) {
    if (hp == 0 || hp >= maxHp || maxHp <= steps)
        return {{hp, hp}};
    const auto point = [=](int step) {
        const int exact = std::max(1, maxHp * step / steps);
        // Healing fails with just 255 or 511 HP missing, which must not stand for all the HP around it.
        return (maxHp - exact) % 256 == 255 ? exact + 1 : exact;
    };
    int step = hp * steps / maxHp;
    if (point(step) > hp)
        --step;
    const int low = point(step);
    const int high = point(step + 1);
    if (hp <= low || hp >= high)
        return {{hp, hp}};
    const float upper = static_cast<float>(hp - low) / static_cast<float>(high - low);
    return {{low, high}, {1 - upper, upper}};
}

void roundPp(State& state, Side side, const State& start, const Grain& grain, Script& script) {
    for (int index = 0; index < maxTeam; ++index) {
        Member& member = state.sides[side].members[index];
        for (int slot = 0; member.hp > 0 && slot < maxMoves; ++slot) {
            quint8& pp = member.pp[slot];
            const int most = start.sides[side].members[index].pp[slot];
            if (pp == 0 || pp == most)
                continue;
            const int step = grain.ppSteps[side][index][slot];
            const int low = step == 0 ? most : pp / step * step;
            const int high = std::min(most, low + step);
            pp = static_cast<quint8>(script.happens(pp - low, high - low) ? high : low);
        }
    }
}

Memory::Memory(const Setup& setup, const State& state) {
    bool copies = false;
    const auto note = [&](Side side, const std::array<MoveId, maxMoves>& moves) {
        for (const MoveId move : moves) {
            const Effect effect = setup.moves[move].effect;
            counters[side] |= effect == Effect::Counter;
            bides |= effect == Effect::Bide;
            mirrors |= effect == Effect::MirrorMove;
            copies |= effect == Effect::Transform || effect == Effect::Mimic;
        }
    };
    for (const Side side : bothSides) {
        note(side, state.sides[side].fighter.moves);
        bides |= state.sides[side].fighter.lock == Lock::Bide;
        for (int index = 0; index < std::ssize(setup.teams[side]); ++index)
            if (state.sides[side].members[index].hp > 0)
                note(side, setup.teams[side][index].moves);
    }
    if (copies || mirrors)
        counters.fill(counters[Player] || counters[Rival]);
}

void forgetThePast(const Setup& setup, State& state, Memory memory, std::optional<Side> next) {
    // Every turn that the solver plays is the first, so any other number marks a strike as an earlier one.
    constexpr quint16 anotherTurn = 2;
    state.turn = next ? 1 : 0;
    bool readsDamage = memory.bides;
    for (const Side side : bothSides) {
        SideState& own = state.sides[side];
        forgetSecrets(own);
        forgetSpentEffects(own);
        if (side != next)
            own.fighter.flinched = own.fighter.held = own.fighter.dazed = false;
        if (!memory.mirrors)
            own.fighter.lastUsed = 0;
        const bool canBeCountered =
            memory.counters[other(side)] && (own.strikeTurn > 0 || isCounterable(setup.moves[own.lastMove]));
        readsDamage |= canBeCountered;
        if (!canBeCountered) {
            own.lastMove = own.fighter.recharging ? own.lastMove : 0;
            own.lastChosen = 0;
            own.strikeTurn = 0;
        } else if (!next) {
            // Only a switch leaves the last choice standing.
            own.lastChosen = own.standing > 1 ? own.lastChosen : 0;
            own.strikeTurn = own.strikeTurn > 0 ? anotherTurn : 0;
        }
    }
    state.lastDamage = readsDamage ? state.lastDamage : 0;
}

quint64 fingerprintOf(const State& state) {
    const quint64 player = Random(fingerprintOfSide(state.sides[Player]), state.lastDamage).next();
    return (player ^ fingerprintOfSide(state.sides[Rival])) + state.turn;
}

} // namespace playbench::battle
