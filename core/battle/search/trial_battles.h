#pragma once

#include "core/battle/search/search.h"

namespace playbench::battle::detail {

/// The evaluation ranks choices well, but can misjudge a whole battle by 20 points. This plays `battles`
/// quick ones from the position, and moves all the advice's chances towards what they won.
void checkByPlaying(Advice& advice, const Inquiry& inquiry, int battles, int threads,
                    const Cancelled& cancelled);

} // namespace playbench::battle::detail
