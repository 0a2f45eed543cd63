#pragma once

#include "core/battle/rules/engine.h"
#include "core/battle/rules/record.h"
#include "core/common/table.h"

namespace playbench::battle {

/// One of a replay's turns, as it began.
struct Decision {
    State state;
    std::array<Choice, 2> choices; ///< For an order that is unseen, the first move that was open.
    int firstEvent = 0;
};

/// A scenario played through its saved turns.
struct Replay {
    Setup setup;
    State start;
    State state; ///< The present position.
    Events events;
    QList<SavedTurn> turns; ///< As played, with their choices and events filled in.
    int savedTurnsPlayed = 0;
    std::optional<Problem> stop;     ///< Why it stopped short of the saved turns, if it did.
    std::vector<Decision> decisions; ///< One for each of `turns`.
};

/// Who replaces the rival's fainted Pokémon when the saved turns end before that.
enum class Replacing { ByPolicy, ByUser };
Replay replay(const Scenario& scenario, Replacing replacing = Replacing::ByPolicy);

/// Unlike the position's outcome, this counts a forfeit, a timeout and an agreed tie, until somebody plays
/// on.
Outcome resultOf(const Replay& replay);
/// Whether the choice is of a move or a member that an imported replay never shows.
bool isGuess(const Team& team, const SideState& own, Choice choice);
/// The events of one of the decisions, and the position that they led to.
Happening happeningAt(const Replay& replay, int decision);
/// A turn as it is saved. A choice is empty when it is unseen.
SavedTurn savedTurn(const Setup& setup, const State& before,
                    const std::array<std::optional<Choice>, 2>& choices, const Happening& happening);

/// The scenario with only its first `turns` turns played.
Scenario upTo(Scenario scenario, int turns);

/// The scenario after the player's `choice`, the rival's answer, and the rival's replacement if one is due.
/// Saved turns that no longer replay are replaced.
/// An expert rival takes a while.
Scenario takeTurn(const Scenario& scenario, Choice choice, const Cancelled& cancelled = {});

/// The same with a choice for each side, where an empty one is left to that side's policy. When the rival's
/// is given, so must its replacement be: see Replacing::ByUser.
Scenario takeTurn(const Scenario& scenario, const std::array<std::optional<Choice>, 2>& choices,
                  const Cancelled& cancelled = {});

} // namespace playbench::battle
