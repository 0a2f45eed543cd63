#pragma once

#include "core/battle/rules/events.h"

namespace playbench::battle {

/// A hit's arithmetic, one step a line. Without a `roll`, the last line gives the range.
std::vector<Message> explainDamage(const Setup& setup, const State& state, Side attacker, MoveId move,
                                   bool isCritical = false, std::optional<int> roll = {});
/// The same for a hit that happened. Empty for any other event.
std::vector<Message> explainHit(const Setup& setup, const Event& event);

/// The steps as one paragraph.
Message joinSteps(const std::vector<Message>& steps);

} // namespace playbench::battle
