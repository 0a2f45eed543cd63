#include "core/battle/exercise/dictionaries.h"
#include "core/battle/model/dex.h"

namespace playbench::battle {
namespace {

Value wordOf(Type type) {
    static const QStringList words = QString("normal lucha volador veneno tierra roca bicho fantasma fuego "
                                             "agua planta electrico psiquico hielo dragon")
                                         .split(' ');
    return string(words.value(static_cast<int>(type), words.first()));
}

Value dictionary(const std::vector<std::pair<QString, Value>>& entries) {
    Value result{Value::Dict};
    for (const auto& [key, value] : entries)
        result.items.insert(result.items.end(), {string(key), value});
    return result;
}

const Value& entry(const Value& dictionary, const QString& key) {
    for (size_t index = 0; dictionary.kind == Value::Dict && index + 1 < dictionary.items.size(); index += 2)
        if (dictionary.items[index].text == key)
            return dictionary.items[index + 1];
    refuseValue(dictionary, python, Message::tr("a dictionary with the key “%1”").with(key));
}

Type typeIn(const Value& dictionary) {
    const std::optional<Type> type = parseType(entry(dictionary, "tipo").text);
    if (!type)
        refuseValue(entry(dictionary, "tipo"), python, Message::tr("a type"));
    return *type;
}

} // namespace

Value dictionaryOf(const MoveSlot& move) {
    return dictionary({{"nombre", string(move.name)},
                       {"tipo", wordOf(move.type)},
                       {"poder", number(move.power)},
                       {"ataques_maximos", number(move.pp)},
                       {"ataques_restantes", number(move.ppLeft.value_or(move.pp))}});
}

Value dictionaryOf(const Pokemon& pokemon) {
    return dictionary(
        {{"nombre", string(pokemon.name())},
         {"tipo", wordOf(pokemon.types[0])},
         {"nivel", number(pokemon.level)},
         {"vitalidad_maxima", number(pokemon.maxHp)},
         {"vitalidad_actual", number(pokemon.hp.value_or(pokemon.maxHp))},
         {"ataques", listOf(pokemon.moves, [](const MoveSlot& move) { return dictionaryOf(move); })}});
}

MoveSlot moveFrom(const Value& dictionary) {
    return {entry(dictionary, "nombre").text, typeIn(dictionary),
            numberIn(entry(dictionary, "poder"), python, 1, maxPracticePower)};
}

Pokemon pokemonFrom(const Value& dictionary) {
    const QString name = entry(dictionary, "nombre").text;
    const Result<const Species*> species = findSpecies(name);
    return {.species = species ? (*species)->name : QString(),
            .nickname = name,
            .level = numberIn(entry(dictionary, "nivel"), python, 1, maxLevel(Rules::Practice)),
            .moves = {{"Placaje", Type::Normal, 1}},
            .types = {typeIn(dictionary), Type::None},
            .maxHp = numberIn(entry(dictionary, "vitalidad_maxima"), python, 1, maxPracticeHp)};
}

Pokemon onTheField(const Scenario& scenario, const Replay& played, Side side) {
    const SideState& own = played.state.sides[side];
    const Build& build = activeBuild(played.setup, played.state, side);
    Pokemon pokemon = scenario.teams[side][own.active];
    pokemon.types = build.types;
    pokemon.maxHp = build.maxHp;
    pokemon.hp = own.member().hp;
    for (int slot = 0; slot < pokemon.moves.size(); ++slot)
        pokemon.moves[slot].ppLeft = own.member().pp[slot];
    return pokemon;
}

} // namespace playbench::battle
