// Hashes for tables and cache keys. They are not for secrets.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A bijection in which every bit of the input reaches every bit of the result.
static inline uint64_t hash_mix(uint64_t x) {
    x = (x ^ x >> 32) * 0xd6e8feb86659fd93u;
    x = (x ^ x >> 32) * 0xd6e8feb86659fd93u;
    return x ^ x >> 32;
}

static inline uint64_t hash_bytes(uint64_t seed, const void *data, size_t size) {
    const unsigned char *bytes = (const unsigned char *)data;
    uint64_t hash = hash_mix(seed + size), word = 0;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_mix(hash ^ word);
    }
    for (word = 0; size > 0; size--) word = word << 8 | *bytes++;
    return hash_mix(hash ^ word);
}
