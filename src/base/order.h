// Numbers that rise along a linked list, so that any two of its items can be put in order at once.
//
// They leave room between them. Where an insertion finds none, the smallest stretch around it that is sparse enough is
// numbered afresh, so that any run of insertions costs about the logarithm of the list's length each.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    void *(*neighbour)(const void *item, bool later); // NULL at an end
    uint32_t (*get)(void *user, const void *item);
    void (*set)(void *user, void *item, uint32_t order);
} order_access;

// Numbers an item that has just been linked in. The others all have their numbers, which are above 0.
void order_insert(const order_access *access, void *user, void *item);

// The number of one of `count` items that are spread evenly, by its index.
static inline uint32_t order_of_index(uint32_t index, uint32_t count) {
    return (index + 1) * (UINT32_MAX / (count + 1));
}
