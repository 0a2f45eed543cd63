#pragma once

#include "core/common/table.h"
#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

struct Defence {
    std::optional<Line> line; ///< From the house outward. None when none was found.
    qint64 cost = 0;
    bool isProven = true; ///< False when the search was too large to finish, so a better line may exist.
};

/// In steps of the search, and so the same on every machine. A lane uses it up in well under a second.
inline constexpr qint64 defaultDefenceWork = 30'000'000;

/// The cheapest line of at most `columns` shop plants that suits the lane's terrain and defends it, whatever
/// the budget. Past `work`, the search goes on with only a few promising lines.
Defence cheapestDefence(const Scenario& scenario, const Lane& lane, const Cancelled& cancelled = {},
                        qint64 work = defaultDefenceWork);

} // namespace playbench::lawn
