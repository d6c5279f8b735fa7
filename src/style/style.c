#include "style/style.h"

#include <stdlib.h>

bool style_reserve(style *s, size_t total) {
    if (total <= s->capacity) return true;
    if (total > UINT16_MAX) return false;
    value *values = realloc(s->values, total * sizeof *values);
    if (!values) return false;
    s->values = values;
    s->capacity = (uint16_t)total;
    return true;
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
    if (s->count == s->capacity && !style_reserve(s, s->count + s->count / 2 + 4)) return false;
    size_t index = v.overlay ? s->count : other_layer;
    if (index < s->count) s->values[s->count] = s->values[index];
    s->values[index] = value_retain(v);
    s->count++;
    return true;
}

bool style_put_all(style *s, const value *values, size_t count) {
    for (const value *v = values; v < values + count; v++) {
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
    free(s->values);
    *s = (style){0};
}
