#pragma once

#include <functional>

namespace playbench {

/// Calls `work(index)` for each index below `count`, on up to `threads` threads: 0 for one a core. What
/// `work` throws is thrown again here.
void inParallel(int count, int threads, const std::function<void(int index)>& work);

} // namespace playbench
