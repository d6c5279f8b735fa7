// The build cache: products that are dear to build, under one byte budget.
//
// An entry hangs on a short list that its owner (a node, a glyph, an image) keeps, so a look-up hashes nothing. It also
// lies on one list in order of use, from whose old end entries are evicted. What this frame or the last one used is
// never evicted: a scene that outgrows the budget keeps what fits and builds the rest each time, rather than churning.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t slot;    // which of the owner's products
    uint32_t variant; // such as the level of detail. Variants are kept side by side
    uint64_t version; // of what it was built from. A new one replaces the slot's old entries
} cache_key;

typedef struct cache_entry cache_entry;
struct cache_entry {
    cache_key key;
    cache_entry *sibling;
    uint64_t used; // in which frame
    cache_entry **link, *newer, *older;
    size_t size;
    _Alignas(16) unsigned char product[];
};

typedef struct {
    size_t budget, size;
    cache_entry *newest, *oldest;
    uint64_t frame;
    uint64_t hits, misses, invalidations;
} build_cache;

void cache_touch(build_cache *cache, cache_entry *entry);

// The product, which then lasts through this frame, or NULL.
static inline const void *cache_find(build_cache *cache, cache_entry *list, cache_key key) {
    for (cache_entry *entry = list; entry; entry = entry->sibling) {
        if (entry->key.slot != key.slot || entry->key.variant != key.variant || entry->key.version != key.version)
            continue;
        if (entry->used != cache->frame) cache_touch(cache, entry);
        cache->hits++;
        return entry->product;
    }
    cache->misses++;
    return NULL;
}

// Memory for a new product, or NULL if it does not fit. `list` must keep its address until it is dropped.
void *cache_add(build_cache *cache, cache_entry **list, cache_key key, size_t size);
void cache_drop(build_cache *cache, cache_entry **list);
