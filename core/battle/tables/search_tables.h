#pragma once

#include "core/battle/rules/replay.h"
#include "core/battle/search/search.h"

namespace playbench::battle {

inline constexpr int iterationsToSolve = 4'000;

/// For the player, against the rival as set. The window and the tables both ask through this, so they agree.
/// A small battle is solved, and gets the same figures from `iterationsToSolve` up.
Advice adviceFor(const Scenario& scenario, const Setup& setup, const State& state, int iterations,
                 int threads, const Cancelled& cancelled);
/// A move's name, or the newcomer's, or "Stay" for one that must.
QString nameOf(const Setup& setup, const State& state, Choice choice);

Table adviceTable(const Scenario& scenario, const Replay& replay, const Cancelled& cancelled);
/// Each of the player's team against each of the rival's, one on one, as they are now.
Table matchupsTable(const Scenario& scenario, const Replay& replay, const Cancelled& cancelled);

} // namespace playbench::battle
