#include "style/style.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(value) % SLAB_UNIT == 0, "any number of values is a size that a slab has");

static slab_block block_of(const style *s) {
    return (slab_block){s->values, s->slab_offset};
}

static void free_values(const style *s) {
    if (s->slab_offset)
        slab_free(block_of(s), s->capacity * sizeof(value));
    else if (s->values)
        free(s->values);
}

bool style_reserve_in(style *s, size_t total, slab *memory) {
    if (total <= s->capacity) return true;
    if (total > UINT16_MAX) return false;
    size_t size = total * sizeof(value);
    slab_block block = memory && size <= SLAB_LARGEST ? slab_allocate(memory, size) : (slab_block){malloc(size), 0};
    if (!block.memory) return false;
    if (s->count) memcpy(block.memory, s->values, s->count * sizeof(value));
    free_values(s);
    *s = (style){block.memory, s->count, (uint16_t)total, block.offset};
    return true;
}

bool style_reserve(style *s, size_t total) {
    return total <= s->capacity || style_reserve_in(s, total, s->slab_offset ? slab_of(block_of(s)) : NULL);
}

// The order of the others is kept, so that overlays stay after what they hide.
static void remove_at(style *s, size_t index) {
    value_release(s->values[index]);
    for (s->count--; index < s->count; index++) s->values[index] = s->values[index + 1];
}

bool style_put(style *s, value v) {
    size_t other_layer = s->count;
    for (size_t i = 0; i < s->count; i++) {
        if (s->values[i].property != v.property) continue;
        if (s->values[i].overlay != v.overlay) {
            other_layer = i;
            continue;
        }
        if (v.kind == VALUE_UNSET)
            remove_at(s, i);
        else
            value_assign(&s->values[i], v);
        return true;
    }
    if (v.kind == VALUE_UNSET) return true;
    if (s->count == s->capacity && !style_reserve(s, s->count + s->count / 8 + 2)) return false;
    size_t index = v.overlay ? s->count : other_layer;
    if (index < s->count) s->values[s->count] = s->values[index];
    s->values[index] = value_retain(v);
    s->count++;
    return true;
}

bool style_put_all(style *s, const value *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const value *v = &values[i];
        if (s->count < s->capacity && v->kind != VALUE_UNSET && !style_find(s, v->property))
            s->values[s->count++] = value_retain(*v);
        else if (!style_put(s, *v))
            return false;
    }
    return true;
}

void style_clear(style *s) {
    while (s->count) value_release(s->values[--s->count]);
}

void style_finish(style *s) {
    style_clear(s);
    free_values(s);
    *s = (style){0};
}
