#pragma once

#include "core/battle/model/pokemon.h"
#include "core/files/data_file.h"

namespace playbench::test {

/// Teams are members as "Species:level:Move|Move", joined by "/".
inline battle::Scenario matchup(const QString& player, const QString& rival) {
    using namespace battle;
    Scenario scenario{.rules = Rules::Gen1, .plays = {Policy::Random, Policy::Random}};
    for (const Side side : bothSides) {
        for (const QString& member : (side == Player ? player : rival).split('/')) {
            Pokemon pokemon{.species = (*findSpecies(member.section(':', 0, 0)))->name,
                            .level = member.section(':', 1, 1).toInt()};
            for (const QString& move : member.section(':', 2).split('|'))
                pokemon.moves << slotFor(**findMove(move), Rules::Gen1);
            scenario.teams[side] << pokemon;
        }
    }
    return scenario;
}

/// From a row of either file of Showdown's odds.
inline battle::Scenario matchup(const DataRow& row) {
    const auto team = [&row](const QString& side) {
        return row.contains("case") ? row[side]
                                    : row[side] + ':' + row[side + "_level"] + ':' + row[side + "_moves"];
    };
    return matchup(team("player"), team("rival"));
}

} // namespace playbench::test
