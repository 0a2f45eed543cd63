#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::championship {

/// What a row of a season's table, or a cell of its grid, is about.
struct Subject {
    QString driver; ///< An id, like `team`. Empty for none.
    QString team;
    std::optional<int> round;  ///< From 0.
    int session = 0;           ///< Among the round's.
    std::optional<int> result; ///< The row among the session's results.
};

} // namespace playbench::championship
