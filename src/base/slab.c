#include "base/slab.h"

#include <stdlib.h>

#include "base/prefetch.h"

// So that AddressSanitizer still sees a block that is used after it is freed.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(memory, size)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size)
#endif

enum { PAGE_BYTES = 16 << 10 };

typedef struct slab_page {
    _Alignas(SLAB_UNIT) slab *slab;
    struct slab_page *next;
} slab_page;

typedef struct slab_spare {
    struct slab_spare *next;
    uint32_t offset;
} slab_spare;

_Static_assert(sizeof(slab_spare) <= SLAB_UNIT, "a free block holds its own link");

slab_block slab_allocate(slab *s, size_t size) {
    slab_spare **list = &s->spares[size / SLAB_UNIT - 1], *spare = *list;
    if (spare) {
        ASAN_UNPOISON_MEMORY_REGION(spare, size);
        *list = spare->next;
        prefetch_for_writing(*list, size);
        return (slab_block){spare, spare->offset};
    }
    if (!s->pages || s->used + size > PAGE_BYTES) {
        slab_page *page = malloc(PAGE_BYTES);
        if (!page) return (slab_block){0};
        *page = (slab_page){s, s->pages};
        s->pages = page;
        s->used = sizeof *page;
    }
    slab_block block = {(char *)s->pages + s->used, s->used};
    s->used += (uint32_t)size;
    return block;
}

slab *slab_of(slab_block block) {
    return ((slab_page *)((char *)block.memory - block.offset))->slab;
}

void slab_free(slab_block block, size_t size) {
    slab_spare **list = &slab_of(block)->spares[size / SLAB_UNIT - 1], *spare = block.memory;
    *spare = (slab_spare){*list, block.offset};
    *list = spare;
    ASAN_POISON_MEMORY_REGION(spare, size);
}

void slab_finish(slab *s) {
    for (slab_page *page = s->pages, *next; page; page = next) {
        next = page->next;
        free(page);
    }
    *s = (slab){0};
}
