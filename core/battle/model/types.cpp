#include "core/battle/model/types.h"

#include "core/common/names.h"

namespace playbench::battle {
namespace {

struct Matchup {
    Type defender;
    quint8 tenths;
};

/// For each type of move, what is not neutral, in the order of the cartridge's table.
const std::array<std::vector<Matchup>, typeCount>& cartridgeTable() {
    using enum Type;
    static const std::array<std::vector<Matchup>, typeCount> table{{
        /* Normal */ {{Rock, 5}, {Ghost, 0}},
        /* Fighting */
        {{Normal, 20}, {Poison, 5}, {Flying, 5}, {Psychic, 5}, {Bug, 5}, {Rock, 20}, {Ice, 20}, {Ghost, 0}},
        /* Flying */ {{Electric, 5}, {Fighting, 20}, {Bug, 20}, {Grass, 20}, {Rock, 5}},
        /* Poison */ {{Grass, 20}, {Poison, 5}, {Ground, 5}, {Bug, 20}, {Rock, 5}, {Ghost, 5}},
        /* Ground */
        {{Flying, 0}, {Fire, 20}, {Electric, 20}, {Grass, 5}, {Bug, 5}, {Rock, 20}, {Poison, 20}},
        /* Rock */ {{Fire, 20}, {Fighting, 5}, {Ground, 5}, {Flying, 20}, {Bug, 20}, {Ice, 20}},
        /* Bug */
        {{Fire, 5}, {Grass, 20}, {Fighting, 5}, {Flying, 5}, {Psychic, 20}, {Ghost, 5}, {Poison, 20}},
        /* Ghost */ {{Ghost, 20}, {Normal, 0}, {Psychic, 0}},
        /* Fire */ {{Grass, 20}, {Ice, 20}, {Fire, 5}, {Water, 5}, {Bug, 20}, {Rock, 5}, {Dragon, 5}},
        /* Water */ {{Fire, 20}, {Rock, 20}, {Water, 5}, {Grass, 5}, {Ground, 20}, {Dragon, 5}},
        /* Grass */
        {{Water, 20},
         {Grass, 5},
         {Fire, 5},
         {Ground, 20},
         {Bug, 5},
         {Poison, 5},
         {Rock, 20},
         {Flying, 5},
         {Dragon, 5}},
        /* Electric */ {{Water, 20}, {Electric, 5}, {Grass, 5}, {Ground, 0}, {Flying, 20}, {Dragon, 5}},
        /* Psychic */ {{Psychic, 5}, {Fighting, 20}, {Poison, 20}},
        /* Ice */ {{Ice, 5}, {Water, 5}, {Grass, 20}, {Ground, 20}, {Flying, 20}, {Dragon, 20}},
        /* Dragon */ {{Dragon, 20}},
    }};
    return table;
}

} // namespace

const Tokens& typeTokens() {
    static const Tokens tokens{{"Normal", Message::tr("Normal")},   {"Fighting", Message::tr("Fighting")},
                               {"Flying", Message::tr("Flying")},   {"Poison", Message::tr("Poison")},
                               {"Ground", Message::tr("Ground")},   {"Rock", Message::tr("Rock")},
                               {"Bug", Message::tr("Bug")},         {"Ghost", Message::tr("Ghost")},
                               {"Fire", Message::tr("Fire")},       {"Water", Message::tr("Water")},
                               {"Grass", Message::tr("Grass")},     {"Electric", Message::tr("Electric")},
                               {"Psychic", Message::tr("Psychic")}, {"Ice", Message::tr("Ice")},
                               {"Dragon", Message::tr("Dragon")}};
    return tokens;
}

std::optional<Type> parseType(const QString& name) {
    static const QStringList spanish{"normal", "lucha",     "volador",  "veneno", "tierra",
                                     "roca",   "bicho",     "fantasma", "fuego",  "agua",
                                     "planta", "electrico", "psiquico", "hielo",  "dragon"};
    const qsizetype index = findToken(typeTokens(), name).value_or(spanish.indexOf(foldName(name)));
    return index < 0 ? std::nullopt : std::optional(static_cast<Type>(index));
}

TypeChart::TypeChart() {
    for (int move = 0; move <= typeCount; ++move) {
        tenths_[move].fill(10);
        ranks_[move].fill(typeCount);
    }
    for (int move = 0; move < typeCount; ++move) {
        quint8 rank = 0;
        for (const auto& [defender, tenths] : cartridgeTable()[move]) {
            tenths_[move][static_cast<int>(defender)] = tenths;
            ranks_[move][static_cast<int>(defender)] = rank++;
        }
    }
}

void TypeChart::set(Type move, Type defender, int tenths) {
    tenths_[static_cast<int>(move)][static_cast<int>(defender)] = static_cast<quint8>(tenths);
}

} // namespace playbench::battle
