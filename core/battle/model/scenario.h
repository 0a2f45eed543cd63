#pragma once

#include "core/battle/model/dex.h"

#include <QJsonObject>
#include <QMap>

namespace playbench::battle {

inline constexpr int maxTeam = 6;
inline constexpr int maxMoves = 4;
inline constexpr int maxTurns = 1'000;
inline constexpr int maxEventsInTurn = 200;
inline constexpr int maxBattles = 100'000'000;
inline constexpr int defaultThinking = 100'000;
inline constexpr int maxThinking = 10'000'000;
inline constexpr int maxDv = 15;
inline constexpr int maxStatExp = 65'535;
inline constexpr int maxStage = 6;
inline constexpr int maxSleepTurns = 7;
inline constexpr int maxPracticeHp = 10'000;
inline constexpr int maxPracticePower = 10'000;
inline constexpr int maxPracticePp = 255;

/// The exercise's simple rules, or Red and Blue's link battles.
enum class Rules { Practice, Gen1 };
const Tokens& rulesTokens();

enum Side : quint8 { Player, Rival };
inline constexpr std::array<Side, 2> bothSides{Player, Rival};
const Tokens& sideTokens();

constexpr Side other(Side side) {
    return side == Player ? Rival : Player;
}

enum class Policy { Never, Random, Smart, Expert };
const Tokens& policyTokens();

/// As in Showdown's Gen 1 OU: a foe can put only one of a team to sleep at a time, or freeze only one.
enum Clause : quint8 { SleepClause, FreezeClause };
const Tokens& clauseTokens();
using Clauses = std::array<bool, 2>; ///< Whether each is in force.

/// What a Pokémon on the field can be under, besides a status.
enum Condition : quint8 { HasReflect, HasLightScreen, HasSubstitute, IsSeeded, IsConfused, IsRecharging };
const Tokens& conditionTokens();
using Conditions = std::array<bool, IsRecharging + 1>; ///< Whether each holds.

/// Under gen1 the type, power and PP are the dex's; under practice they are the user's.
struct MoveSlot {
    QString name;
    Type type = Type::Normal;
    int power = 0;
    int pp = 1;
    std::optional<int> ppLeft;
    QJsonObject unknown;
    bool isGuess = false; ///< A replay never showed it.

    bool operator==(const MoveSlot&) const = default;
};

struct Pokemon {
    QString species; ///< May be empty under practice.
    QString nickname;
    int level = 100;
    QList<MoveSlot> moves;
    std::optional<int> hp; ///< At the start; the maximum when not given.

    // Under practice only.
    Types types{Type::Normal, Type::None};
    int maxHp = 100;

    // Under gen1 only. The arrays go by Stat; stat experience has HP last.
    std::array<int, 4> dvs{maxDv, maxDv, maxDv, maxDv};
    std::array<int, 5> statExp{maxStatExp, maxStatExp, maxStatExp, maxStatExp, maxStatExp};
    Status status = Status::None;
    std::array<int, 6> stages{}; ///< They last until it is switched out, so only the leader's count.
    Conditions effects{};        ///< Likewise.
    /// For one that is asleep: the turns that it has yet to lose, that of waking included. Drawn when not
    /// given.
    std::optional<int> sleepTurns;

    bool isGuess = false; ///< A replay never showed it.
    QJsonObject unknown;

    [[nodiscard]] QString name() const { return nickname.isEmpty() ? species : nickname; }
    bool operator==(const Pokemon&) const = default;
};

using Team = QList<Pokemon>;

/// One side's choice in a saved turn. With neither a move nor a switch, the side's policy decides.
struct Order {
    QString move;
    int slot = 0;   ///< From 1; given only when two moves have the name.
    int member = 0; ///< Who comes in, from 1.
    QJsonObject unknown;
    bool isUnseen = false; ///< A move, but a replay does not show which: its user never got to make it.

    [[nodiscard]] bool isEmpty() const { return move.isEmpty() && member == 0; }
    bool operator==(const Order&) const = default;
};

/// A turn, or the replacing of fainted Pokémon after one.
struct SavedTurn {
    std::array<Order, 2> orders;
    /// Tells whether a turn without `events` comes out as it did.
    std::array<std::optional<int>, 2> hpAfter;
    QJsonObject unknown;
    QStringList events; ///< What happened: see rules/record.h. Without them the turn is played from the seed.

    bool operator==(const SavedTurn&) const = default;
};

struct Scenario {
    Rules rules = Rules::Practice;
    quint32 seed = 1;
    std::array<Policy, 2> plays{Policy::Random, Policy::Never}; ///< The player's is used for the odds alone.
    int battles = 100'000;
    TypeChart chart; ///< Only practice can change it.
    std::array<Team, 2> teams;
    QList<SavedTurn> turns;
    QJsonObject unknown;
    QMap<QString, QString> aliases; ///< Other names for species and moves, which imports understand.
    Clauses clauses{};
    int thinking = defaultThinking; ///< The search's iterations for each decision.
    std::array<QString, 2> players; ///< Their names, when the battle is a replay from Showdown.

    [[nodiscard]] bool isImported() const { return !players[Player].isEmpty(); }
    bool operator==(const Scenario&) const = default;
};

constexpr int maxLevel(Rules rules) {
    return rules == Rules::Practice ? 99 : 100;
}

} // namespace playbench::battle
