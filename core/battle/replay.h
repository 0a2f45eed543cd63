#pragma once

#include "core/battle/engine.h"

namespace playbench::battle {

/// A scenario played through its saved turns.
struct Replay {
    Setup setup;
    State start;
    State state; ///< The present position.
    Events events;
    QList<SavedTurn> turns; ///< As played, with every choice and HP filled in.
    int savedTurnsPlayed = 0;
    std::optional<Problem> stop; ///< Why it stopped short of the saved turns, if it did.
};

Replay replay(const Scenario& scenario);

/// The scenario after the player's `choice`, the rival's answer, and the rival's replacement if one is due.
/// Saved turns that no longer replay are replaced.
Scenario takeTurn(const Scenario& scenario, Choice choice);

} // namespace playbench::battle
