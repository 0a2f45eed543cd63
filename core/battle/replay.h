#pragma once

#include "core/battle/engine.h"
#include "core/common/table.h"

namespace playbench::battle {

/// One of a replay's turns, as it began.
struct Decision {
    State state;
    std::array<Choice, 2> choices;
    int firstEvent = 0;
};

/// A scenario played through its saved turns.
struct Replay {
    Setup setup;
    State start;
    State state; ///< The present position.
    Events events;
    QList<SavedTurn> turns; ///< As played, with every choice and HP filled in.
    int savedTurnsPlayed = 0;
    std::optional<Problem> stop;     ///< Why it stopped short of the saved turns, if it did.
    std::vector<Decision> decisions; ///< One for each of `turns`.
};

Replay replay(const Scenario& scenario);

/// The scenario after the player's `choice`, the rival's answer, and the rival's replacement if one is due.
/// Saved turns that no longer replay are replaced.
Scenario takeTurn(const Scenario& scenario, Choice choice);

namespace detail {
/// The same, for an expert rival, which takes a while. The result is of no use once cancelled.
Scenario takeTurnUnless(const Cancelled& cancelled, const Scenario& scenario, Choice choice);
} // namespace detail

} // namespace playbench::battle
