#include "support/allocations.h"

#include <errno.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdbool.h>

static atomic_uint_fast64_t count, failing;

uint64_t allocation_count(void) {
    return count;
}

void allocation_fail_at(uint64_t number) {
    failing = number;
}

static bool may_allocate(void) {
    if (++count != failing) return true;
    errno = ENOMEM;
    return false;
}

// The linker's --wrap option fixes these names.
#define WRAP(name, parameters, arguments)                       \
    void *__real_##name parameters;                             \
    void *__wrap_##name parameters;                             \
    void *__wrap_##name parameters {                            \
        return may_allocate() ? __real_##name arguments : NULL; \
    }

// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

size_t allocated_bytes(void) {
    if (__sanitizer_get_current_allocated_bytes) return __sanitizer_get_current_allocated_bytes();
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t items, size_t size), (items, size))
WRAP(realloc, (void *memory, size_t size), (memory, size))
WRAP(reallocarray, (void *memory, size_t items, size_t size), (memory, items, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
WRAP(strdup, (const char *text), (text))
WRAP(strndup, (const char *text, size_t size), (text, size))
// NOLINTEND(bugprone-reserved-identifier)
