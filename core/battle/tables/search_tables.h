#pragma once

#include "core/battle/rules/replay.h"
#include "core/battle/search/trial_battles.h"

namespace playbench::battle {

/// For the player, against the rival as set. The window and the tables both ask through this, so they agree.
Advice adviceFor(const Scenario& scenario, const Setup& setup, const State& state, int iterations,
                 int threads, const Cancelled& cancelled, Trials trials = {});
/// A move's name, or the newcomer's.
QString nameOf(const Setup& setup, const State& state, Choice choice);

Table adviceTable(const Scenario& scenario, const Replay& replay, const Cancelled& cancelled);
/// Each of the player's team against each of the rival's, one on one, as they are now.
Table matchupsTable(const Scenario& scenario, const Replay& replay, const Cancelled& cancelled);

} // namespace playbench::battle
