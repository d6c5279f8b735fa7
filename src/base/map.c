#include "base/map.h"

#include <stdlib.h>

#include "base/hash.h"

// The slot that holds the key, or the free one where it would go.
static map_slot *find_slot(const map *m, uint64_t key) {
    size_t mask = m->capacity - 1, i = hash_mix(key) & mask;
    while (m->slots[i].item && m->slots[i].key != key) i = (i + 1) & mask;
    return &m->slots[i];
}

static bool grow(map *m) {
    map larger = {.count = m->count, .capacity = m->capacity ? 2 * m->capacity : 16};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < m->capacity; i++)
        if (m->slots[i].item) *find_slot(&larger, m->slots[i].key) = m->slots[i];
    free(m->slots);
    *m = larger;
    return true;
}

void *map_get(const map *m, uint64_t key) {
    return m->count ? find_slot(m, key)->item : NULL;
}

bool map_put(map *m, uint64_t key, void *item) {
    if (2 * m->count >= m->capacity && !map_get(m, key) && !grow(m)) return false;
    map_slot *slot = find_slot(m, key);
    m->count += !slot->item;
    *slot = (map_slot){key, item};
    return true;
}

void *map_remove(map *m, uint64_t key) {
    if (!m->count) return NULL;
    size_t mask = m->capacity - 1, hole = (size_t)(find_slot(m, key) - m->slots);
    void *item = m->slots[hole].item;
    if (!item) return NULL;
    // Later entries whose probe passed through the hole move into it, so that no tombstone is needed.
    for (size_t i = (hole + 1) & mask; m->slots[i].item; i = (i + 1) & mask) {
        size_t home = hash_mix(m->slots[i].key) & mask;
        if (((i - home) & mask) < ((i - hole) & mask)) continue;
        m->slots[hole] = m->slots[i];
        hole = i;
    }
    m->slots[hole].item = NULL;
    m->count--;
    return item;
}

void map_finish(map *m) {
    free(m->slots);
    *m = (map){0};
}
