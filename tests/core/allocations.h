#pragma once

#include <cstddef>
#include <optional>

namespace playbench::test {

/// All the bytes that this thread has asked `new` for: a measure of work that, unlike time, is the same in
/// every run. None under the sanitizers, which need `new` for themselves.
std::optional<size_t> bytesAllocated();

} // namespace playbench::test
