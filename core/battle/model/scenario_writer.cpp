#include "core/battle/model/scenario_file.h"

#include "core/battle/rules/replay.h"
#include "core/common/names.h"
#include "core/files/aliases.h"
#include "core/files/json/json_writer.h"

namespace playbench::battle {
namespace {

QCborValue ifGiven(const std::optional<int>& number) {
    return number ? QCborValue(*number) : QCborValue();
}

template <size_t count>
QCborValue writeStats(const QStringList& names, const std::array<int, count>& values) {
    if (std::ranges::count(values, values[0]) == count)
        return values[0];
    QCborMap record;
    for (size_t index = 0; index < count; ++index)
        record[names[static_cast<qsizetype>(index)]] = values[index];
    return record;
}

/// The names of those that are set, or nothing when none is.
template <size_t count>
QCborValue writeFlags(const Tokens& tokens, const std::array<bool, count>& flags) {
    QCborArray names;
    for (size_t index = 0; index < count; ++index)
        if (flags[index])
            names << jsonToken(tokens, index);
    return onlyIf(!names.isEmpty(), names);
}

QCborValue writeMove(const MoveSlot& move, Rules rules) {
    const bool isPractice = rules == Rules::Practice;
    if (!isPractice && !move.ppLeft && !move.isGuess && move.unknown.isEmpty())
        return move.name;
    return jsonRecord({{"name", move.name},
                       {"type", onlyIf(isPractice, jsonToken(typeTokens(), move.type))},
                       {"power", onlyIf(isPractice, move.power)},
                       {"pp", onlyIf(isPractice, move.pp)},
                       {"ppLeft", ifGiven(move.ppLeft)},
                       {"guess", onlyIf(move.isGuess, true)}},
                      move.unknown);
}

QCborMap writePokemon(const Pokemon& pokemon, Rules rules) {
    const QCborArray moves =
        jsonList(pokemon.moves, [rules](const MoveSlot& move) { return writeMove(move, rules); });
    if (rules == Rules::Practice) {
        QCborArray types{jsonToken(typeTokens(), pokemon.types[0])};
        if (pokemon.types[1] != Type::None)
            types << jsonToken(typeTokens(), pokemon.types[1]);
        return jsonRecord({{"name", pokemon.name()},
                           {"species", pokemon.species},
                           {"types", types},
                           {"level", pokemon.level},
                           {"maxHp", pokemon.maxHp},
                           {"hp", ifGiven(pokemon.hp)},
                           {"moves", oneALine(moves)}},
                          pokemon.unknown);
    }
    const QStringList stats = tokenIds(statTokens());
    return jsonRecord(
        {{"species", pokemon.species},
         {"nickname", onlyIf(!pokemon.nickname.isEmpty(), pokemon.nickname)},
         {"level", pokemon.level},
         {"moves", moves},
         {"dvs", writeStats(stats, pokemon.dvs)},
         {"statExp", writeStats(stats.first(4) << "hp", pokemon.statExp)},
         {"hp", ifGiven(pokemon.hp)},
         {"status", onlyIf(pokemon.status != Status::None, jsonToken(statusTokens(), pokemon.status))},
         {"sleepTurns", ifGiven(pokemon.sleepTurns)},
         {"effects", writeFlags(conditionTokens(), pokemon.effects)},
         {"guess", onlyIf(pokemon.isGuess, true)},
         {"stages", onlyIf(pokemon.stages != Pokemon().stages, writeStats(stats, pokemon.stages))}},
        pokemon.unknown);
}

QCborValue writeChart(const TypeChart& chart) {
    const QStringList names = tokenIds(typeTokens());
    QCborMap rows;
    for (int move = 0; move < typeCount; ++move) {
        QCborMap row;
        for (int defender = 0; defender < typeCount; ++defender)
            if (const int tenths = chart.tenths(static_cast<Type>(move), static_cast<Type>(defender));
                tenths != 10)
                row[names[defender]] = jsonNumber({tenths, 10});
        rows[names[move]] = row;
    }
    return oneALine(rows);
}

QCborValue writeOrder(const Order& order) {
    const QCborMap record = jsonRecord({{"move", onlyIf(!order.move.isEmpty(), order.move)},
                                        {"slot", onlyIf(order.slot > 0, order.slot)},
                                        {"switch", onlyIf(order.member > 0, order.member)},
                                        {"unseen", onlyIf(order.isUnseen, true)}},
                                       order.unknown);
    return onlyIf(!record.isEmpty(), record);
}

QCborMap writeTurn(const SavedTurn& turn) {
    return jsonRecord({{"player", writeOrder(turn.orders[Player])},
                       {"rival", writeOrder(turn.orders[Rival])},
                       {"playerHp", ifGiven(turn.hpAfter[Player])},
                       {"rivalHp", ifGiven(turn.hpAfter[Rival])},
                       {"events", onlyIf(!turn.events.isEmpty(), QCborArray::fromStringList(turn.events))}},
                      turn.unknown);
}

/// Release 1.1 skips the fields that it does not know, and plays the turns again from the seed.
bool fitsRelease1(Scenario scenario, const Replay& played) {
    const auto isPlain = [](const Pokemon& pokemon) {
        return pokemon.effects == Conditions() && !pokemon.sleepTurns;
    };
    if (scenario.isImported() ||
        !std::ranges::all_of(scenario.teams[Player] + scenario.teams[Rival], isPlain))
        return false;
    scenario.turns = played.turns;
    for (SavedTurn& turn : scenario.turns)
        turn.events.clear();
    return replay(scenario, Replacing::ByUser).state == played.state;
}

} // namespace

QCborMap writeScenario(const Scenario& scenario) {
    const auto team = [&scenario](Side side) {
        return oneALine(jsonList(scenario.teams[side], [&](const Pokemon& pokemon) {
            return writePokemon(pokemon, scenario.rules);
        }));
    };
    // Turns typed by hand get their choices and events filled in. Those that no longer replay are kept as
    // they are.
    const Replay played = replay(scenario, Replacing::ByUser);
    const QList<SavedTurn> turns = played.turns + scenario.turns.mid(played.savedTurnsPlayed);
    return jsonRecord({{"version", onlyIf(!fitsRelease1(scenario, played), 2)},
                       {"rules", jsonToken(rulesTokens(), scenario.rules)},
                       {"seed", qint64{scenario.seed}},
                       {"playerPlays", jsonToken(policyTokens(), scenario.plays[Player])},
                       {"rivalPlays", jsonToken(policyTokens(), scenario.plays[Rival])},
                       {"battles", scenario.battles},
                       {"thinking", onlyIf(scenario.thinking != defaultThinking, scenario.thinking)},
                       {"clauses", writeFlags(clauseTokens(), scenario.clauses)},
                       {"playerName", onlyIf(!scenario.players[Player].isEmpty(), scenario.players[Player])},
                       {"rivalName", onlyIf(!scenario.players[Rival].isEmpty(), scenario.players[Rival])},
                       {"player", team(Player)},
                       {"rival", team(Rival)},
                       {"chart", onlyIf(scenario.rules == Rules::Practice, writeChart(scenario.chart))},
                       {"aliases", playbench::jsonAliases(scenario.aliases)},
                       {"turns", oneALine(jsonList(turns, writeTurn))}},
                      scenario.unknown);
}

} // namespace playbench::battle
