#pragma once

#include "core/battle/model/scenario.h"
#include "core/common/random.h"

namespace playbench::battle {

/// Null for a practice Pokémon of no species.
const Species* speciesOf(const Pokemon& pokemon);

/// Under gen1, from the species, level, DVs and stat experience.
int statOf(const Pokemon& pokemon, Stat stat);
int maxHpOf(const Pokemon& pokemon, Rules rules);
/// "137" is that many HP, and "39%" that share of `maxHp`, but at least 1. Empty for anything else, or too
/// much.
std::optional<int> parseHp(const QString& text, int maxHp);
Types typesOf(const Pokemon& pokemon, Rules rules);

/// Under gen1 it has had three PP Ups.
MoveSlot slotFor(const Move& move, Rules rules);
/// Up to four moves that the species can have at the level: its own types first, then coverage and a status
/// move.
QList<MoveSlot> sensibleMoves(const Species& species, int level, Rules rules);
/// With sensible moves, and the species' own types and HP.
Pokemon makePokemon(const Species& species, int level, Rules rules);

/// Different species, of a strength that suits the level.
Team randomTeam(Random& random, int size, int level, Rules rules);

} // namespace playbench::battle
