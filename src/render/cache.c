#include "render/cache.h"

#include <stdlib.h>

static void leave_order(build_cache *cache, cache_entry *entry) {
    *(entry->newer ? &entry->newer->older : &cache->newest) = entry->older;
    *(entry->older ? &entry->older->newer : &cache->oldest) = entry->newer;
}

static void become_newest(build_cache *cache, cache_entry *entry) {
    entry->used = cache->frame;
    entry->newer = NULL;
    entry->older = cache->newest;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
}

void cache_touch(build_cache *cache, cache_entry *entry) {
    leave_order(cache, entry);
    become_newest(cache, entry);
}

static void evict(build_cache *cache, cache_entry *entry) {
    leave_order(cache, entry);
    *entry->link = entry->sibling;
    if (entry->sibling) entry->sibling->link = entry->link;
    cache->size -= entry->size;
    free(entry);
}

static void drop_outdated(build_cache *cache, cache_entry *list, cache_key key) {
    for (cache_entry *entry = list, *next; entry; entry = next) {
        next = entry->sibling;
        if (entry->key.slot != key.slot || entry->key.version == key.version || entry->used == cache->frame) continue;
        evict(cache, entry);
        cache->invalidations++;
    }
}

static bool make_room(build_cache *cache, size_t size) {
    if (size > cache->budget) return false;
    for (cache_entry *entry = cache->oldest, *next; cache->size + size > cache->budget; entry = next) {
        if (!entry || entry->used + 1 >= cache->frame) return false;
        next = entry->newer;
        evict(cache, entry);
    }
    return true;
}

void *cache_add(build_cache *cache, cache_entry **list, cache_key key, size_t size) {
    drop_outdated(cache, *list, key);
    size += sizeof(cache_entry);
    cache_entry *entry = make_room(cache, size) ? malloc(size) : NULL;
    if (!entry) return NULL;
    *entry = (cache_entry){.key = key, .sibling = *list, .link = list, .size = size};
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): an evicted head took itself off the list, through its `link`
    if (*list) (*list)->link = &entry->sibling;
    *list = entry;
    become_newest(cache, entry);
    cache->size += size;
    return entry->product;
}

void cache_drop(build_cache *cache, cache_entry **list) {
    for (cache_entry *entry = *list, *next; entry; entry = next) {
        next = entry->sibling;
        evict(cache, entry);
    }
}
