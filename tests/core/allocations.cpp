#include "tests/core/allocations.h"

#include <cstdlib>
#include <new>

#ifdef PLAYBENCH_SANITIZED

std::optional<size_t> playbench::test::bytesAllocated() {
    return std::nullopt;
}

#else

namespace {

thread_local size_t allocated = 0;

} // namespace

std::optional<size_t> playbench::test::bytesAllocated() {
    return allocated;
}

void* operator new(size_t size) {
    allocated += size;
    if (void* memory = std::malloc(size == 0 ? 1 : size))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, size_t) noexcept {
    std::free(memory);
}

#endif
