#pragma once

#include "core/battle/model/scenario.h"

/// A battle as the engine holds it: a Setup that never changes, and a small State that can be copied freely.
namespace playbench::battle {

/// A dex move's number, or an index past those for a practice move. 0 is none.
using MoveId = quint8;
using Stats = std::array<quint16, 4>;

/// What never changes about a team member.
struct Build {
    QString name;
    int species = 0; ///< 0 for none.
    int level = 0;
    int maxHp = 0;
    Types types{};
    Stats stats{};
    quint8 baseSpeed = 0;
    std::array<MoveId, maxMoves> moves{};
    std::array<quint8, maxMoves> maxPp{};
};

struct Setup {
    Rules rules = Rules::Practice;
    TypeChart chart;
    std::array<std::vector<Build>, 2> teams;
    std::vector<MoveData> moves; ///< By MoveId, like `moveNames`.
    QStringList moveNames;
    MoveId struggle = 0;
    Clauses clauses{};
    int thinking = defaultThinking;
};

/// What a team member keeps when it is switched out.
struct Member {
    int hp = 0;
    std::array<quint8, maxMoves> pp{};
    Status status = Status::None;
    quint8 sleepTurns = 0;  ///< 0 for one that starts asleep, until its first turn draws them.
    quint8 sleepLength = 0; ///< As it was drawn. 0 for Rest, whose length is no secret.

    bool operator==(const Member&) const = default;
};

/// What a move commits its user to in the next turns.
enum class Lock : quint8 { None, Charging, Rampage, Rage, Bide, Trapping };

/// What the Pokémon on the field loses when it is switched out.
struct Fighter {
    Stats baseStats{}; ///< Before stages; Transform replaces them.
    Stats stats{};     ///< With stages, burn and paralysis.
    std::array<qint8, 6> stages{};
    Types types{};
    std::array<MoveId, maxMoves> moves{};
    std::array<quint8, maxMoves> copiedPp{}; ///< Used in place of the member's while transformed.
    quint8 species = 0;
    quint8 baseSpeed = 0;

    Lock lock = Lock::None;
    MoveId lockedMove = 0;
    quint8 lockTurns = 0;
    quint8 lockAccuracy = 0;
    int lockDamage = 0;
    int substituteHp = 0;
    quint8 slot = 0; ///< Of the move last chosen.
    MoveId lastUsed = 0;
    quint8 confusionTurns = 0;
    quint8 disabledSlot = 0;
    quint8 disableTurns = 0;
    quint8 toxicTicks = 0;

    bool badlyPoisoned = false;
    bool transformed = false;
    bool reflect = false;
    bool lightScreen = false;
    bool mist = false;
    bool focusEnergy = false;
    bool seeded = false;
    bool hidden = false;
    bool recharging = false;
    // These three last one turn.
    bool flinched = false;
    bool held = false;
    bool dazed = false; ///< Woken or thawed by Haze.
    // As they were drawn. The search needs to know how many turns have gone, but not how many are left.
    quint8 lockLength = 0;
    quint8 confusionLength = 0;

    [[nodiscard]] int stat(Stat which) const { return stats[static_cast<size_t>(which)]; }
    [[nodiscard]] int stage(Stat which) const { return stages[static_cast<size_t>(which)]; }
    bool operator==(const Fighter&) const = default;
};

struct SideState {
    std::array<Member, maxTeam> members{};
    Fighter fighter;
    quint8 active = 0;
    quint8 standing = 0; ///< How many have not fainted.
    // Counter reads these two, which outlast a switch.
    MoveId lastMove = 0;
    MoveId lastChosen = 0;
    /// The turn in which confusion or Bide's release made its last move count as a Normal attack. 0 for none.
    quint16 strikeTurn = 0;

    [[nodiscard]] Member& member() { return members[active]; }
    [[nodiscard]] const Member& member() const { return members[active]; }
    [[nodiscard]] std::array<quint8, maxMoves>& pp() {
        return fighter.transformed ? fighter.copiedPp : member().pp;
    }
    [[nodiscard]] int pp(int slot) const {
        return (fighter.transformed ? fighter.copiedPp : member().pp)[slot];
    }
    bool operator==(const SideState&) const = default;
};

struct State {
    std::array<SideState, 2> sides;
    int lastDamage = 0; ///< Shared by both sides, as on the cartridge.
    int turn = 0;       ///< How many have been played.

    bool operator==(const State&) const = default;
};

enum class Outcome { Ongoing, PlayerWins, RivalWins, Tie };

Setup makeSetup(const Scenario& scenario);
State initialState(const Scenario& scenario, const Setup& setup);

inline Outcome outcomeOf(const State& state) {
    const bool playerStands = state.sides[Player].standing > 0;
    const bool rivalStands = state.sides[Rival].standing > 0;
    if (playerStands != rivalStands)
        return playerStands ? Outcome::PlayerWins : Outcome::RivalWins;
    return !playerStands || state.turn >= maxTurns ? Outcome::Tie : Outcome::Ongoing;
}

inline const Build& activeBuild(const Setup& setup, const State& state, Side side) {
    return setup.teams[side][state.sides[side].active];
}

/// Puts a member on the field, with no trace of the one before.
void sendOut(SideState& side, const Build& build, int member);
/// Sets a stat from its stage, which also wipes out the penalty of burn or paralysis.
void recomputeStat(Fighter& fighter, Stat stat);
/// Quarters Speed under paralysis and halves Attack under burn, again if it was done before.
void applyStatusPenalty(SideState& side);

/// Whether a clause keeps the side's Pokémon on the field from being given the status.
bool isShieldedByClause(const Setup& setup, const SideState& side, Status status);

/// Stages -6 to +6 in percent.
constexpr int stagePercent(int stage) {
    constexpr std::array<int, 13> percent{25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400};
    return percent[stage + maxStage];
}

} // namespace playbench::battle
