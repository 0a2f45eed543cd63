#pragma once

#include "core/battle/rules/state.h"

namespace playbench::battle {

/// What a row of a battle's table is about.
struct Subject {
    Side side = Player;
    MoveId move = 0;                           ///< 0 for none.
    std::optional<int> event;                  ///< Its index in the replay.
    std::optional<int> decision;               ///< Likewise.
    std::optional<std::array<int, 2>> members; ///< Of a matchup.
};

} // namespace playbench::battle
