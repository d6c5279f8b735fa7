// A node's values. Few of the many properties are ever set, so a style is a short unordered array and a lookup scans
// it. An overlay lies after the declared value that it hides.
#pragma once

#include "base/slab.h"
#include "style/property.h"

// A zeroed one is empty. It holds a reference to each of its values.
typedef struct {
    value *values;
    uint16_t count, capacity;
    uint32_t slab_offset; // 0 if the values are malloc's
} style;

// The overlay if there is one, else the declared value, else NULL.
static inline const value *style_find(const style *s, lilt_property property) {
    for (size_t i = s->count; i-- > 0;)
        if (s->values[i].property == property) return &s->values[i];
    return NULL;
}

// The same, or the property's default. Not to be released.
static inline value style_get(const style *s, lilt_property property) {
    const value *found = style_find(s, property);
    return found ? *found : property_default(property);
}

// `otherwise` stands in for anything that is not a plain number.
static inline double style_number(const style *s, lilt_property property, double otherwise) {
    const value *found = style_find(s, property);
    return found && found->kind == VALUE_NUMBER ? found->number : otherwise;
}

// These make room for `total` values in all. A style that has been in a slab stays there for as long as it fits.
bool style_reserve(style *s, size_t total);
bool style_reserve_in(style *s, size_t total, slab *memory);
// Retains `v` as the declared value or the overlay of v.property; VALUE_UNSET removes that. False without memory.
bool style_put(style *s, value v);
// Stops at the first that fails.
bool style_put_all(style *s, const value *values, size_t count);
// Empties it and keeps its memory.
void style_clear(style *s);
void style_finish(style *s);
