#pragma once

#include "core/battle/rules/replay.h"

/// A battle gone over turn by turn, to tell what each side's choices cost from what the dice did.
namespace playbench::battle {

/// Quick is for a first chart, to be replaced by the refined one.
enum class ReviewDepth { Quick, Refined };

/// What a side's choice was worth. One that a replay does not show is taken for its best move.
struct Verdict {
    Choice choice;
    std::optional<double> cost; ///< In its own chance. Empty when it had nothing to choose.
    Choice best;
    bool isAdvised = true;     ///< An expert would make it at least now and then.
    bool isBestAGuess = false; ///< The replay never shows that the side had it.
};

/// One for each of a replay's decisions.
struct ReviewedTurn {
    double chance = 0; ///< The player's, before it.
    double doubt = 0;  ///< Half the width of its range.
    std::array<Verdict, 2> verdicts;
    double luck =
        0; ///< The player's chance after it, less the average over all that the same choices could give.
    std::optional<int> fluke; ///< The index of the event that most explains the luck.
};

struct Review {
    std::vector<ReviewedTurn> turns;
    double lastChance = 0; ///< In the final position, whether or not somebody then gave up.
};

Review review(const Scenario& scenario, const Replay& replay, ReviewDepth depth,
              const Cancelled& cancelled = {});
/// A few sentences on where the game turned.
std::vector<Message> turningPoints(const Replay& replay, const Review& review);
/// A row for each decision. Its note has the turning points.
Table reviewTable(const Scenario& scenario, const Replay& replay, ReviewDepth depth,
                  const Cancelled& cancelled = {});

} // namespace playbench::battle
