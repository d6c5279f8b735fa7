// A table from strings to numbers. A zeroed one is empty, and one that is not must stay where it is.
#pragma once

#include "base/arena.h"
#include "base/map.h"

typedef struct name_entry {
    struct name_entry *earlier;
    uint64_t value;
    char name[];
} name_entry;

typedef struct {
    name_entry *latest;
    map by_hash;
    arena memory;
} name_table;

// NULL if there is none.
const name_entry *names_find(const name_table *table, const char *name);
// Adds or replaces. False when memory runs out.
bool names_put(name_table *table, const char *name, uint64_t value);
void names_finish(name_table *table);
