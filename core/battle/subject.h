#pragma once

#include "core/battle/state.h"

namespace playbench::battle::detail {

/// What a row of a battle's table is about.
struct Subject {
    Side side = Player;
    MoveId move = 0;          ///< 0 for none.
    std::optional<int> event; ///< Its index in the replay.
};

} // namespace playbench::battle::detail
