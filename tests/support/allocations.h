// Watching Lilt's own allocations, on every thread. The linker sends its calls here; those of shared libraries are
// not seen.
#pragma once

#include <stddef.h>
#include <stdint.h>

// How many there have been.
uint64_t allocation_count(void);
// Makes the allocation that brings the count to `number` fail. 0 is none.
void allocation_fail_at(uint64_t number);
// The bytes that the whole process has allocated and not freed, shared libraries included.
size_t allocated_bytes(void);
