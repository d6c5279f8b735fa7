#include "load/names.h"

#include "base/hash.h"

// Where the name is, or would go. The table's address seeds the hash, so that a file cannot choose names that collide.
static uint64_t key_of(const name_table *table, const char *name) {
    uint64_t key = hash_bytes((uintptr_t)table, name, strlen(name));
    for (const name_entry *entry; (entry = map_get(&table->by_hash, key)) && strcmp(entry->name, name) != 0;) key++;
    return key;
}

const name_entry *names_find(const name_table *table, const char *name) {
    return map_get(&table->by_hash, key_of(table, name));
}

bool names_put(name_table *table, const char *name, uint64_t value) {
    uint64_t key = key_of(table, name);
    name_entry *entry = map_get(&table->by_hash, key);
    if (!entry) {
        size_t size = strlen(name) + 1;
        entry = arena_allocate(&table->memory, sizeof *entry + size);
        if (!entry || !map_put(&table->by_hash, key, entry)) return false;
        memcpy(entry->name, name, size);
        entry->earlier = table->latest;
        table->latest = entry;
    }
    entry->value = value;
    return true;
}

void names_finish(name_table *table) {
    map_finish(&table->by_hash);
    arena_finish(&table->memory);
}
