#include "base/arena.h"

#include <stdlib.h>

enum { FIRST_BLOCK_SIZE = 64 << 10 };

struct arena_block {
    arena_block *next;
    size_t size;
    _Alignas(16) char bytes[];
};

void *arena_allocate_block(arena *a, size_t size) {
    arena_block **link = a->current ? &a->current->next : &a->first;
    size_t last_size = a->current ? a->current->size : FIRST_BLOCK_SIZE / 2;
    for (; *link && (*link)->size < size; link = &(*link)->next) last_size = (*link)->size;
    if (!*link) {
        size_t block_size = size > 2 * last_size ? size : 2 * last_size;
        *link = malloc(sizeof **link + block_size);
        if (!*link) return NULL;
        **link = (arena_block){.size = block_size};
    }
    a->current = *link;
    a->next = a->current->bytes + size;
    a->room = a->current->size - size;
    return a->current->bytes;
}

void arena_reset(arena *a) {
    *a = (arena){.first = a->first};
}

void arena_finish(arena *a) {
    for (arena_block *block = a->first, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *a = (arena){0};
}
