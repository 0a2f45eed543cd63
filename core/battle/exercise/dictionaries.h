#pragma once

#include "core/battle/rules/replay.h"
#include "core/classroom/answer.h"

namespace playbench::battle {

using namespace playbench::classroom;

inline constexpr Language python = Language::Python;

/// The dictionaries of the starter file, and back.
Value dictionaryOf(const MoveSlot& move);
Value dictionaryOf(const Pokemon& pokemon);
MoveSlot moveFrom(const Value& dictionary);
Pokemon pokemonFrom(const Value& dictionary);

/// The side's Pokémon on the field, with the HP and types that it has under either rules.
Pokemon onTheField(const Scenario& scenario, const Replay& played, Side side);

} // namespace playbench::battle
