// Small blocks for one thread, with none of malloc's sixteen bytes each. A freed one waits for the next of its size,
// and the memory goes back only when the slab is finished.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SLAB_UNIT = 16, SLAB_LARGEST = 16 * SLAB_UNIT };

// A zeroed one is empty. It must keep its address.
typedef struct slab {
    struct slab_page *pages;
    uint32_t used; // of the first page
    struct slab_spare *spares[SLAB_LARGEST / SLAB_UNIT];
} slab;

typedef struct {
    void *memory;    // NULL if there was none
    uint32_t offset; // in its page, by which its slab is found; never 0
} slab_block;

// `size` is a multiple of SLAB_UNIT, from that to SLAB_LARGEST.
slab_block slab_allocate(slab *s, size_t size);
void slab_free(slab_block block, size_t size);
slab *slab_of(slab_block block);
void slab_finish(slab *s);
