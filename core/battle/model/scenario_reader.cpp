#include "core/battle/model/scenario_file.h"

#include "core/battle/model/pokemon.h"
#include "core/battle/model/validation.h"
#include "core/common/names.h"
#include "core/files/aliases.h"

#include <QJsonArray>

namespace playbench::battle {
namespace {

std::optional<int> optionalInteger(const JsonNode& node, int least, int most) {
    return node.exists() ? std::optional(node.integer(least, most, most)) : std::nullopt;
}

Type typeNamed(const QString& name, const JsonNode& node) {
    const std::optional<Type> type = parseType(name);
    if (!type)
        node.fail("unknown-type", notOneOf(name, tokenIds(typeTokens())));
    return type.value_or(Type::Normal);
}

Types readTypes(const JsonNode& node, Types fallback) {
    const std::vector<JsonNode> items =
        node.value().isString() ? std::vector{node} : node.items(2, Message::tr("types"));
    if (node.value().isArray() && node.value().toArray().isEmpty())
        node.fail("no-type", Message::tr("A Pokémon has one or two types."));
    if (items.empty())
        return fallback;
    const Type first = typeNamed(items.front().text(), items.front());
    const Type second = items.size() > 1 ? typeNamed(items.back().text(), items.back()) : first;
    return {first, second == first ? Type::None : second};
}

/// An object with a field for each stat, or one number for them all.
template <size_t count>
void readStats(JsonNode node, const QStringList& names, int least, int most, std::array<int, count>& values) {
    if (node.value().isDouble())
        return values.fill(node.integer(least, most, values[0]));
    for (size_t index = 0; index < count; ++index)
        values[index] = node[names[static_cast<qsizetype>(index)]].integer(least, most, values[index]);
    for (const QString& key : node.value().toObject().keys())
        if (!names.contains(key))
            node[key].fail("unknown-stat", notOneOf(key, names));
}

Status readStatus(const JsonNode& node) {
    static const QStringList abbreviations{"", "brn", "frz", "par", "psn", "tox", "slp"};
    const qsizetype index = abbreviations.indexOf(node.value().toString("?").toLower());
    return index >= 0 ? static_cast<Status>(index) : node.choice(statusTokens(), Status::None);
}

MoveSlot readMove(JsonNode node, Rules rules) {
    const bool isRecord = node.value().isObject();
    const JsonNode name = isRecord ? node.required("name") : node;
    const Result<const Move*> known = findMove(name.text());
    const bool isOwn = rules == Rules::Practice && isRecord && node["power"].exists();
    if (!isOwn)
        name.report(known.problems());
    MoveSlot slot = known ? slotFor(**known, rules) : MoveSlot{.pp = 35};
    if (isOwn)
        slot.name = name.text();
    if (slot.name.isEmpty() && isOwn)
        name.fail("no-name", Message::tr("A move needs a name."));
    if (!isRecord)
        return slot;
    if (rules == Rules::Practice) {
        if (const JsonNode type = node["type"]; type.exists())
            slot.type = typeNamed(type.text(), type);
        slot.power = node["power"].integer(0, maxPracticePower, slot.power);
        slot.pp = node["pp"].integer(1, maxPracticePp, slot.pp);
    }
    slot.ppLeft = optionalInteger(node["ppLeft"], 0, slot.pp);
    slot.isGuess = node["guess"].flag(false);
    slot.unknown = node.unknownFields();
    return slot;
}

/// Under practice a name such as "Charmander" also gives the species, for its picture and its defaults.
const Species* readSpecies(JsonNode& node, Rules rules) {
    const bool isNamedOnly = rules == Rules::Practice && !node["species"].exists() && node["name"].exists();
    const JsonNode field = isNamedOnly ? node["name"] : node.required("species");
    if (!field.exists() || (rules == Rules::Practice && field.value() == ""))
        return nullptr;
    const Result<const Species*> species = findSpecies(field.text());
    if (!isNamedOnly)
        field.report(species.problems());
    return species ? *species : nullptr;
}

std::optional<int> readHp(const JsonNode& node, int maxHp) {
    if (!node.value().isString())
        return optionalInteger(node, 0, maxHp);
    const std::optional<int> hp = parseHp(node.text(), maxHp);
    if (!hp)
        node.fail("bad-hp", Message::tr("“%1” is neither HP from 0 to %2 nor a percentage such as “39%”.")
                                .with(excerpt(node.text()), maxHp));
    return hp;
}

Pokemon readPokemon(JsonNode node, Rules rules) {
    const Species* species = readSpecies(node, rules);
    const int level = node["level"].integer(1, maxLevel(rules), rules == Rules::Practice ? 50 : 100);
    Pokemon pokemon = species ? makePokemon(*species, level, rules) : Pokemon{.level = level};
    pokemon.nickname = node["nickname"].text();
    if (rules == Rules::Practice) {
        pokemon.nickname = node["name"].text(pokemon.nickname);
        if (pokemon.nickname == pokemon.species)
            pokemon.nickname.clear();
        pokemon.types = readTypes(node["types"], pokemon.types);
        pokemon.maxHp = node["maxHp"].integer(1, maxPracticeHp, pokemon.maxHp);
    } else {
        const QStringList stats = tokenIds(statTokens());
        readStats(node["dvs"], stats.first(4), 0, maxDv, pokemon.dvs);
        readStats(node["statExp"], stats.first(4) << "hp", 0, maxStatExp, pokemon.statExp);
        readStats(node["stages"], stats, -maxStage, maxStage, pokemon.stages);
        pokemon.status = readStatus(node["status"]);
        for (const JsonNode& effect :
             node["effects"].items(std::ssize(pokemon.effects), Message::tr("effects")))
            pokemon.effects[effect.choice(conditionTokens(), HasReflect)] = true;
        pokemon.sleepTurns = optionalInteger(node["sleepTurns"], 1, maxSleepTurns);
        if (const std::optional<Problem> mistake = sleepMistake(pokemon))
            node["sleepTurns"].report({*mistake});
        pokemon.isGuess = node["guess"].flag(false);
    }
    pokemon.hp = readHp(node["hp"], maxHpOf(pokemon, rules));

    if (const JsonNode moves = node["moves"]; moves.exists()) {
        pokemon.moves.clear();
        for (const JsonNode& move : moves.items(maxMoves, Message::tr("moves")))
            pokemon.moves << readMove(move, rules);
    }
    pokemon.unknown = node.unknownFields();
    return pokemon;
}

Team readTeam(const JsonNode& node, Rules rules) {
    Team team;
    for (const JsonNode& member : node.items(maxTeam, Message::tr("Pokémon on a side")))
        team << readPokemon(member, rules);
    if (const std::optional<Problem> mistake = teamMistake(team); mistake && !node.hasFailed())
        node.report({*mistake});
    return team;
}

/// A type that is given replaces its whole row: whatever it does not list is neutral.
TypeChart readChart(JsonNode node) {
    TypeChart chart;
    for (const QString& moveName : node.keys(typeCount, Message::tr("types"))) {
        JsonNode row = node[moveName];
        const Type move = typeNamed(moveName, row);
        for (int defender = 0; defender < typeCount; ++defender)
            chart.set(move, static_cast<Type>(defender), 10);
        for (const QString& defenderName : row.keys(typeCount, Message::tr("types"))) {
            const JsonNode cell = row[defenderName];
            const Fraction tenths = cell.fraction(0, 2, 1) * 10;
            if (tenths != 0 && tenths != 5 && tenths != 10 && tenths != 20)
                cell.fail("bad-multiplier", Message::tr("A multiplier is 0, 0.5, 1 or 2."));
            chart.set(move, typeNamed(defenderName, cell), boost::rational_cast<int>(tenths));
        }
    }
    return chart;
}

int readMember(const JsonNode& node, const Team& team) {
    if (!node.value().isString())
        return node.integer(1, static_cast<int>(team.size()), 0);
    QStringList names;
    for (const Pokemon& pokemon : team) {
        names << pokemon.name();
        if (foldName(node.text()) == foldName(pokemon.name()) ||
            foldName(node.text()) == foldName(pokemon.species))
            return static_cast<int>(names.size());
    }
    node.fail("unknown-member", notOneOf(node.text(), names));
    return 0;
}

/// Any real move may be right, since some moves borrow others. Whether it fits its turn is the replay's to
/// say.
void checkMoveName(const JsonNode& node, const QString& name, const Team& team) {
    QStringList own;
    for (const Pokemon& pokemon : team)
        for (const MoveSlot& move : pokemon.moves)
            own << move.name;
    if (!name.isEmpty() && std::ranges::count(own, foldName(name), foldName) == 0 && !findMove(name))
        node.fail(
            "unknown-move",
            withLikelySuggestion(Message::tr("This side has no move “%1”.").with(excerpt(name)), name, own));
}

Order readOrder(JsonNode node, const Team& team) {
    Order order{node["move"].text(), node["slot"].integer(1, maxMoves, 0), readMember(node["switch"], team)};
    order.isUnseen = node["unseen"].flag(false);
    order.unknown = node.unknownFields();
    checkMoveName(node["move"], order.move, team);
    if (!order.move.isEmpty() && order.member > 0)
        node.fail("two-choices", Message::tr("A side can use a move or switch, but not both."));
    return order;
}

SavedTurn readTurn(JsonNode node, const Scenario& scenario) {
    SavedTurn turn{
        {readOrder(node["player"], scenario.teams[Player]), readOrder(node["rival"], scenario.teams[Rival])},
        {optionalInteger(node["playerHp"], 0, maxPracticeHp),
         optionalInteger(node["rivalHp"], 0, maxPracticeHp)}};
    for (const JsonNode& event : node["events"].items(maxEventsInTurn, Message::tr("events in a turn")))
        turn.events << event.text();
    turn.unknown = node.unknownFields();
    return turn;
}

} // namespace

Scenario readScenario(JsonNode& root) {
    Scenario scenario;
    scenario.rules = root["rules"].choice(rulesTokens(), Rules::Practice);
    const bool isPractice = scenario.rules == Rules::Practice;
    scenario.seed =
        static_cast<quint32>(root["seed"].wideInteger(0, std::numeric_limits<quint32>::max(), scenario.seed));
    const JsonNode playerPlays = root["playerPlays"];
    scenario.plays = {playerPlays.choice(policyTokens(), Policy::Random),
                      root["rivalPlays"].choice(policyTokens(), isPractice ? Policy::Never : Policy::Random)};
    if (scenario.plays[Player] == Policy::Never)
        playerPlays.fail("unknown-name", notOneOf("never", {"random", "smart", "expert"}));
    scenario.battles = root["battles"].integer(1, maxBattles, scenario.battles);
    scenario.thinking = root["thinking"].integer(1, maxThinking, scenario.thinking);
    for (const JsonNode& clause : root["clauses"].items(std::ssize(scenario.clauses), Message::tr("clauses")))
        scenario.clauses[clause.choice(clauseTokens(), SleepClause)] = true;
    if (isPractice)
        scenario.chart = readChart(root["chart"]);
    scenario.teams = {readTeam(root.required("player"), scenario.rules),
                      readTeam(root.required("rival"), scenario.rules)};
    // Replacements are saved among the turns, and each side can make five.
    for (const JsonNode& turn : root["turns"].items(
             maxTurns + 2 * (maxTeam - 1), Message::tr("turns (1000, and the replacements between them)")))
        scenario.turns << readTurn(turn, scenario);
    scenario.players = {root["playerName"].text(), root["rivalName"].text()};
    scenario.aliases = playbench::readAliases(root);
    scenario.unknown = root.unknownFields();
    if (!root.hasFailed())
        root.report(validate(scenario));
    return scenario;
}

} // namespace playbench::battle
