#pragma once

#include "core/common/table.h"
#include "core/maze/rules/attempt.h"

namespace playbench::maze {

/// A good way to win, found a bomb at a time, on a board of any size. With no placed bombs it finds one
/// whenever there is one, since breaking a brick never takes an escape away. With them it may miss it.
std::optional<Actions> dig(const Attempt& from, const Cancelled& cancelled);

} // namespace playbench::maze
