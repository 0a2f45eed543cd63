#pragma once

#include "core/battle/rules/engine.h"
#include "core/battle/rules/script.h"

namespace playbench::battle {

/// One side's go in a turn: all that a move's handler may read and change.
struct Action {
    const Setup& setup;
    State& state;
    Random& random;
    Events* log;
    Side side;
    Script* script = nullptr; ///< When there is one, it stands in for `random`.
    SideState& own = state.sides[side];
    SideState& opposing = state.sides[other(side)];
    Fighter& user = own.fighter;
    Fighter& foe = opposing.fighter;

    MoveId moveId = 0;
    bool isAnnounced = true;

    [[nodiscard]] const MoveData& move() const { return setup.moves[moveId]; }
    [[nodiscard]] int maxHp(Side whose) const { return activeBuild(setup, state, whose).maxHp; }

    bool chance(int outOf256) {
        return script ? script->happens(outOf256, 256) : random.below(256) < outOf256;
    }
    int below(int count) { return script ? script->below(count) : random.below(count); }
    int between(int least, int most) { return least + below(most - least + 1); }
    /// For a length that neither player sees. A script takes the longest, and its user decides each turn
    /// whether it ends sooner.
    int secretly(int least, int most) { return script ? most : random.between(least, most); }

    void tell(EventKind kind, Side subject, int amount = 0, int detail = 0) {
        if (log)
            record(kind, subject, amount, detail);
    }
    void record(EventKind kind, Side subject, int amount, int detail);

    /// These return the HP really lost or gained.
    int removeHp(Side whose, int amount) {
        Q_ASSERT(amount >= 0);
        SideState& victim = state.sides[whose];
        const int lost = std::min(amount, victim.member().hp);
        victim.member().hp -= lost;
        victim.standing -= lost > 0 && victim.member().hp == 0;
        return lost;
    }
    int addHp(Side whose, int amount) {
        Q_ASSERT(amount >= 0);
        int& hp = state.sides[whose].member().hp;
        const int gained = std::min(amount, maxHp(whose) - hp);
        hp += gained;
        return gained;
    }
};

/// Starts the move and hands it to its effect's handler.
void useMove(Action& action, MoveId move);
/// The turns after the first, for the two locks that do not simply use their move again.
void continueTrap(Action& action);
void continueBide(Action& action);

/// Whether the move reaches the foe. Tells why when it does not.
bool connects(Action& action);
/// Returns false when the stage cannot move. A move's own stage change makes the foe's status penalty apply
/// again.
bool changeStage(Action& action, Side whose, Stat stat, int stages);
void inflict(Action& action, Status status);
void confuse(Action& action, Side whose);
/// Confusion's hit and a crash, which the cartridge sends to the wrong substitute.
void hurtSelf(Action& action, EventKind kind, int damage);

using Handler = void (*)(Action&);
/// Indexed by Effect. Each of the two files of handlers fills in its own.
using Handlers = std::array<Handler, static_cast<size_t>(Effect::Nothing) + 1>;
void addAttackHandlers(Handlers& handlers);
void addSupportHandlers(Handlers& handlers);

} // namespace playbench::battle
