#pragma once

#include "core/puzzle/puzzle.h"
#include "core/scenario/load.h"

/// A pack is the file of its first puzzle, which carries the others in `Puzzle::next`.
namespace playbench {

/// One of `next`, from 0, which in turn carries those after it.
Result<AnyScenario> puzzleInPack(const QJsonArray& next, int index);
/// The pack, or the lone puzzle, with another at its end.
Result<AnyScenario> withPuzzleAdded(const Input& pack, const AnyScenario& puzzle);

} // namespace playbench
