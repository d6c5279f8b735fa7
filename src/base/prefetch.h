// Asking for memory ahead of its use.
#pragma once

#include <stddef.h>

// NULL is harmless. GCC takes a function that only prefetches for one with no effect, and drops its calls; so this must
// be inlined, into one that has some.
__attribute__((always_inline)) static inline void prefetch_for_writing(const void *memory, size_t size) {
    enum { LINE = 64 };
    if (!memory || !size) return;
    for (size_t at = 0; at < size; at += LINE) __builtin_prefetch((const char *)memory + at, 1);
    __builtin_prefetch((const char *)memory + size - 1, 1);
}
