#pragma once

#include "core/common/cell.h"

#include <array>

namespace playbench::battle {

/// The first eight use Attack and Defense, and the next seven Special. None is no type at all.
enum class Type : quint8 {
    Normal,
    Fighting,
    Flying,
    Poison,
    Ground,
    Rock,
    Bug,
    Ghost,
    Fire,
    Water,
    Grass,
    Electric,
    Psychic,
    Ice,
    Dragon,
    None
};
inline constexpr int typeCount = 15;
/// Without None.
const Tokens& typeTokens();
/// Reads a type's English or Spanish name.
std::optional<Type> parseType(const QString& name);

constexpr bool isSpecial(Type type) {
    return type >= Type::Fire && type != Type::None;
}

/// The second is None for a Pokémon of one type.
using Types = std::array<Type, 2>;

constexpr bool hasType(const Types& types, Type type) {
    return type != Type::None && (types[0] == type || types[1] == type);
}

/// How hard each type of move hits each type of Pokémon, in tenths: 0, 5, 10 or 20.
class TypeChart {
public:
    /// The first games' chart.
    TypeChart();

    [[nodiscard]] int tenths(Type move, Type defender) const {
        return tenths_[static_cast<int>(move)][static_cast<int>(defender)];
    }
    void set(Type move, Type defender, int tenths);
    /// Against both types together, in hundredths.
    [[nodiscard]] int hundredths(Type move, const Types& defender) const {
        return tenths(move, defender[0]) * tenths(move, defender[1]);
    }
    /// The defender's types in the order in which the cartridge applies them, which affects rounding.
    [[nodiscard]] Types inTableOrder(Type move, const Types& defender) const {
        const auto& ranks = ranks_[static_cast<int>(move)];
        return ranks[static_cast<int>(defender[1])] < ranks[static_cast<int>(defender[0])]
                   ? Types{defender[1], defender[0]}
                   : defender;
    }

    bool operator==(const TypeChart&) const = default;

private:
    using Square = std::array<std::array<quint8, typeCount + 1>, typeCount + 1>;
    Square tenths_;
    Square ranks_;
};

} // namespace playbench::battle
