// A hash table from 64-bit keys to pointers that are never NULL. A zeroed one is empty.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key;
    void *item; // NULL in a free slot
} map_slot;

typedef struct {
    map_slot *slots;
    size_t count, capacity;
} map;

void *map_get(const map *m, uint64_t key);
// Adds or replaces. False when memory runs out, which it never does for a replacement.
bool map_put(map *m, uint64_t key, void *item);
// Returns what the key held, or NULL.
void *map_remove(map *m, uint64_t key);
void map_finish(map *m);
