// Memory that is freed all at once. A reset keeps the blocks, so an arena that is refilled each frame stops allocating.
#pragma once

#include <stddef.h>

typedef struct arena_block arena_block;

// A zeroed arena is empty.
typedef struct {
    arena_block *first, *current;
    char *next;
    size_t room;
} arena;

void *arena_allocate_block(arena *a, size_t size);

// Uninitialised memory, aligned to 16 bytes, or NULL when there is none. `size` is not 0.
static inline void *arena_allocate(arena *a, size_t size) {
    size = (size + 15) & ~(size_t)15;
    if (size > a->room) return arena_allocate_block(a, size);
    void *memory = a->next;
    a->next += size;
    a->room -= size;
    return memory;
}

void arena_reset(arena *a);
void arena_finish(arena *a);
