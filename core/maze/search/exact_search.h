#pragma once

#include "core/common/table.h"
#include "core/maze/rules/attempt.h"

namespace playbench::maze {

/// The search takes a board, or the part of one that concrete shuts him into, of up to this many cells.
inline constexpr int mostExactCells = 1'024;
/// Up to this many, it never gives up.
inline constexpr int mostDecidedCells = 36;

struct ExactResult {
    bool isComplete = false;        ///< It did not give up.
    std::optional<Actions> actions; ///< The fewest ticks, if that is fewer than it was asked to beat.
    std::optional<int> doomTick;    ///< By which he dies whatever he does.
    int leastTicks = 0;             ///< No win is earlier, as far as it got.
};

/// A hasty search heads for the exit, and finds a good plan much sooner, but proves nothing.
enum class Manner { Hasty, Thorough };

/// Tries everything that could win before the tick `toBeat`, giving up after about `effort` steps. It ignores
/// `ticksAllowed`.
ExactResult searchExactly(const Attempt& from, int toBeat, qint64 effort, Manner manner,
                          const Cancelled& cancelled);

} // namespace playbench::maze
