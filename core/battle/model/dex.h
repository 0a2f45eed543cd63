#pragma once

#include "core/battle/model/types.h"
#include "core/common/result.h"

/// The 151 species and 165 moves of Red and Blue.
namespace playbench::battle {

/// The first four are real stats; all six have stages.
enum class Stat : quint8 { Attack, Defense, Speed, Special, Accuracy, Evasion };
const Tokens& statTokens();

enum class Status : quint8 { None, Burn, Freeze, Paralysis, Poison, Toxic, Sleep };
const Tokens& statusTokens();

/// What a move does besides, or instead of, ordinary damage. The order is that of effectTokens().
enum class Effect : quint8 {
    Plain,
    HighCritical,
    Swift,
    MultiHit,
    Twineedle,
    Drain,
    DreamEater,
    Recoil,
    Struggle,
    Crash,
    Recharge,
    SelfDestruct,
    Charge,
    Hide,
    Trap,
    Rampage,
    Rage,
    SideStatus,
    SideConfusion,
    SideFlinch,
    SideLower,
    FixedDamage,
    LevelDamage,
    Psywave,
    SuperFang,
    OneHitKnockout,
    Counter,
    Bide,
    Raise,
    Lower,
    Status,
    Confuse,
    Heal,
    Rest,
    Reflect,
    LightScreen,
    Mist,
    FocusEnergy,
    LeechSeed,
    Conversion,
    Haze,
    Disable,
    Substitute,
    Transform,
    Mimic,
    MirrorMove,
    Metronome,
    Nothing
};
/// The labels say in a few words what the effect does.
const Tokens& effectTokens();

/// A move's figures: small and plain, so that a turn can copy them freely.
struct MoveData {
    int power = 0;
    Type type = Type::Normal;
    Effect effect = Effect::Plain;
    quint8 accuracy = 0; ///< In percent; 0 when it cannot miss.
    quint8 pp = 0;       ///< Before PP Ups.
    qint8 priority = 0;
    Stat stat = Stat::Attack;     ///< For effects that change a stage.
    Status status = Status::None; ///< For effects that inflict one.
    quint8 amount = 0;            ///< Stages, hits or fixed damage, by effect.
    quint8 chance = 0;            ///< Of a side effect, out of 256.
};

struct Move {
    int number = 0;
    QString name;
    MoveData data;
};

struct LearnedMove {
    int move = 0;
    int level = 0; ///< 0 when only a machine teaches it.
};

struct Species {
    int number = 0;
    QString name;
    Types types;
    int baseHp = 0;
    std::array<int, 4> base{}; ///< By Stat.
    std::vector<LearnedMove> learned;
};

/// In order of number, from 1.
const std::vector<Species>& allSpecies();
const std::vector<Move>& allMoves();

/// Names match in any case and punctuation, old spellings included. An error suggests the nearest, and names
/// no place.
Result<const Species*> findSpecies(const QString& name);
Result<const Move*> findMove(const QString& name);

} // namespace playbench::battle
