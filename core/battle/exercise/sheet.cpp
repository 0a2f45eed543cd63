#include "core/battle/exercise/sheet.h"

#include "core/battle/exercise/dictionaries.h"
#include "core/battle/rules/explanation.h"
#include "core/battle/rules/forecast.h"
#include "core/classroom/kit.h"
#include "core/common/names.h"
#include "core/files/import_options.h"

namespace playbench::battle {
namespace {

const Spotlight now{.time = -1};

/// As a call writes it.
Value nameOf(const QString& text) {
    return isIdentifier(text, python) ? name(text) : string(text);
}

Answer pokemons(const Scenario& scenario, const Values&) {
    const Replay played = replay(scenario);
    std::vector<QString> lines;
    Steps steps;
    for (const Side side : bothSides) {
        const Pokemon pokemon = onTheField(scenario, played, side);
        lines.push_back(show(dictionaryOf(pokemon), python));
        steps.push_back({Message::tr("%1: %2, level %3, %4 of %5 HP.")
                             .with(pokemon.name(), tokenOf(typeTokens(), pokemon.types[0]), pokemon.level,
                                   pokemon.hp, pokemon.maxHp),
                         now});
        for (const MoveSlot& move : pokemon.moves)
            steps.push_back({Message::tr("%1 (%2, power %3, uses %4)")
                                 .with(move.name, tokenOf(typeTokens(), move.type), move.power, move.ppLeft),
                             now, 1});
    }
    return {lines, steps, now, now};
}

/// The side that a name stands for: "jugador", "rival", or its Pokémon on the field. In a mirror match,
/// `usual`.
Side sideNamed(const Replay& played, const Value& value, Side usual) {
    QStringList known;
    for (const Side side : {usual, other(usual)}) {
        known << (side == Player ? "jugador" : "rival") << activeBuild(played.setup, played.state, side).name;
        if (value.isWord() &&
            (foldName(value.text) == known[known.size() - 2] || nameKey(value.text) == nameKey(known.last())))
            return side;
    }
    throw Refusal{notOneOf(excerpt(value.isWord() ? value.text : show(value, python)), known)};
}

MoveId moveNamed(const Replay& played, Side side, const Value& value) {
    QStringList known;
    for (const MoveId move : knownMoves(played.setup, played.state, side)) {
        known << played.setup.moveNames[move];
        if (nameKey(value.text) == nameKey(known.last()))
            return move;
    }
    throw Refusal{notOneOf(excerpt(value.isWord() ? value.text : show(value, python)), known)};
}

Answer damageOf(const Replay& played, Side side, MoveId move, const Spotlight& spotlight) {
    const std::optional<DamageRange> range = damageRange(played.setup, played.state, side, move, false);
    Steps steps;
    for (const Message& line : explainDamage(played.setup, played.state, side, move))
        steps.push_back({line, spotlight});
    if (!range)
        throw Refusal{Message::tr("%1 has no damage of its own. %2")
                          .with(played.setup.moveNames[move], steps.front().text)};
    const QString text = QString::number(range->least) +
                         (range->most > range->least ? ".." + QString::number(range->most) : QString());
    return {std::vector{text}, steps, spotlight, spotlight};
}

Answer damage(const Scenario& scenario, const Values& arguments) {
    if (std::ranges::count(arguments, Value::Dict, &Value::kind) == 0) {
        const Replay played = replay(scenario);
        const Side side = sideNamed(played, arguments[0], Player);
        if (sideNamed(played, arguments[2], other(side)) == side)
            throw Refusal{Message::tr("A Pokémon does not attack itself.")};
        return damageOf(played, side, moveNamed(played, side, arguments[1]), now);
    }
    Scenario own{.chart = scenario.chart,
                 .teams = {Team{pokemonFrom(arguments[0])}, Team{pokemonFrom(arguments[2])}}};
    own.teams[Player].first().moves = {moveFrom(arguments[1])};
    const Replay played = replay(own);
    return damageOf(played, Player, played.state.sides[Player].fighter.moves[0], {own, {}, -1});
}

Answer story(const Scenario& scenario, const Values&) {
    const Replay played = replay(scenario);
    std::vector<QString> lines;
    Steps steps;
    for (const Event& event : played.events) {
        steps.push_back({narrate(played.setup, event), {.time = std::ssize(steps) + 1}});
        lines.push_back(steps.back().text.translated());
    }
    if (steps.empty())
        throw Refusal{
            Message::tr("No turn has been played yet. Choose a move, and the battle is told here.")};
    return {lines, steps, {}, now};
}

std::vector<Values> damageSuggestions(const Scenario& scenario) {
    const Replay played = replay(scenario);
    std::vector<Values> calls;
    for (const Side side : bothSides)
        for (const MoveId move : knownMoves(played.setup, played.state, side))
            if (damageRange(played.setup, played.state, side, move, false))
                calls.push_back({name(side == Player ? "jugador" : "rival"),
                                 nameOf(played.setup.moveNames[move]),
                                 name(side == Player ? "rival" : "jugador")});
    return calls;
}

/// The sheet gives no formula, so each case tries one of the properties that it states, with its own three
/// types.
Cases propertyCases(const std::any&) {
    const auto call = [](int level, Type moveType, int power, Type defenderType, int defenderLevel) {
        const MoveSlot move{moveType == Type::Fire ? "Ascuas" : "Placaje", moveType, power, 10};
        const auto pokemon = [&move](const QString& name, Type type, int itsLevel) {
            return dictionaryOf(Pokemon{.nickname = name,
                                        .level = itsLevel,
                                        .moves = {move},
                                        .types = {type, Type::None},
                                        .maxHp = maxPracticeHp});
        };
        return Values{
            pokemon("Charmander", Type::Fire, level), dictionaryOf(move),
            pokemon(defenderType == Type::Grass ? "Bulbasaur" : "Squirtle", defenderType, defenderLevel)};
    };
    Cases cases;
    const auto add = [&cases](const QString& property, const Message& words, const Values& arguments,
                              const Values& other = {}) {
        cases.push_back(
            {showCall("danho_ataque", arguments, python),
             show(list({string(property), string(words.english()), list(arguments), list(other)}), python),
             std::ssize(cases), words});
    };
    using enum Type;
    for (const int power : {40, 60, 80, 100}) {
        for (const int level : {1, 20, 99})
            for (const Type move : {Fire, Normal})
                add("number", Message::tr("A number, and not a negative one"),
                    call(level, move, power, level == 20 ? Water : Grass, 50));
        for (const int level : {50, 60, 70, 80, 99}) {
            const Values usual = call(level, Fire, power, Grass, 50);
            add("varies", Message::tr("Not always the same damage"), usual);
            add("more", Message::tr("More damage than against the type agua"), usual,
                call(level, Fire, power, Water, 50));
            add("more", Message::tr("More damage than from an attacker of a tenth of the level"), usual,
                call(level / 10, Fire, power, Grass, 50));
            add("same", Message::tr("The same damage as against a defender of a low level"),
                call(level, Fire, power, Grass, 99), call(level, Fire, power, Grass, level / 10));
        }
    }
    return cases;
}

QString starterData(const Scenario& scenario) {
    Scenario fresh = scenario;
    fresh.turns.clear();
    const Replay start = replay(fresh);
    QString text = "import random\n";
    for (const Side side : bothSides) {
        const Values entries = dictionaryOf(onTheField(scenario, start, side)).items;
        text += side == Player ? "\njugador = {\n" : "\nrival = {\n";
        for (size_t index = 0; index + 2 < entries.size(); index += 2)
            text += "    " + show(entries[index], python) + ": " + show(entries[index + 1], python) + ",\n";
        text += "    'ataques': [\n";
        for (const Value& move : entries.back().items)
            text += "        " + show(move, python) + ",\n";
        text += "    ],\n}\n";
    }
    return text;
}

QStringList argumentNames(const Scenario& scenario) {
    QStringList names{"jugador", "rival"};
    for (const Values& call : damageSuggestions(scenario))
        names << show(call[1], python);
    return names;
}

ExerciseSheet withDemands(ExerciseSheet sheet) {
    sheet.demands = {Message::tr("Put the Pokémon in pokemons.py, danho_ataque in juego.py, and the battle "
                                 "in main.py. Add any other functions that help.")};
    sheet.companions = {"pokemons.py", "main.py"};
    return sheet;
}

} // namespace

const ExerciseSheet& exerciseSheet() {
    const auto none = [](const std::any&) { return std::vector<Values>(); };
    static const ExerciseSheet sheet = withDemands(
        {"battle",
         "battle",
         Message::tr("A first Pokémon battle"),
         python,
         "battle-exercise",
         {{"1",
           "pokemons",
           {},
           Message::tr("What are the two Pokémon?"),
           Message::tr("Each is a dictionary: name, type, level, most and present HP, and moves with their "
                       "name, type, power and uses."),
           "pokemons()",
           onScenario<Scenario>(pokemons),
           none},
          {"2",
           "danho_ataque",
           {"pokemon_atacante", "ataque", "pokemon_atacado"},
           Message::tr("How much damage does a move do?"),
           Message::tr("Any formula will do in which damage depends on the types (fuego hurts planta more "
                       "than agua), "
                       "grows with the attacker's level, ignores the defender's, and is partly random."),
           "danho_ataque(Charmander, Ember, Bulbasaur)",
           onScenario<Scenario>(damage),
           onScenario<Scenario>(damageSuggestions),
           propertyCases},
          {"3",
           "main",
           {},
           Message::tr("How does the battle go?"),
           Message::tr("The player picks moves that have uses left, and their damage comes off the rival, "
                       "until it has no HP."),
           "main()",
           onScenario<Scenario>(story),
           none,
           {},
           "battle-exercise-played",
           true}},
         onScenario<Scenario>(argumentNames),
         onScenario<Scenario>(starterData)});
    return sheet;
}

} // namespace playbench::battle
