// Growable arrays. A zeroed one is empty; growing returns false when memory runs out and leaves the array as it was.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

#define ARRAY(type)              \
    struct {                     \
        __typeof__(type) *items; \
        size_t count, capacity;  \
    }

// Makes room for `total` items in all.
#define array_reserve(array, total) \
    ((total) <= (array)->capacity || array_grow(&(array)->items, &(array)->capacity, total, sizeof *(array)->items))

#define array_push(array, ...) \
    (array_reserve(array, (array)->count + 1) && ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

#define array_finish(array) (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

bool array_grow(void *items_pointer, size_t *capacity, size_t total, size_t item_size);
