#include "render/emitter.h"

#include <float.h>
#include <string.h>

static const float device_tolerance = 0.1f; // pixels

void *emitter_allocate(emitter *e, size_t size) {
    void *memory = arena_allocate(&e->memory, size);
    emitter_check(e, memory);
    return memory;
}

void *shelf_allocate(emitter *e, shelf s, size_t size, uint64_t *id) {
    void *kept = s.list ? cache_add(&e->tree->cache, s.list, s.key, size) : NULL;
    *id = kept ? ++e->tree->backend->last_id : 0;
    return kept ? kept : emitter_allocate(e, size);
}

const outline *shelve_outline(emitter *e, shelf s, polyline_view line) {
    uint64_t id;
    void *memory = shelf_allocate(e, s, outline_size(line), &id);
    return memory ? outline_pack(line, id, memory) : NULL;
}

const polyline_view *shelve_polyline(emitter *e, shelf s, polyline_view line) {
    uint64_t id;
    void *memory = shelf_allocate(e, s, polyline_packed_size(line), &id);
    return memory ? polyline_pack(line, memory) : NULL;
}

void emit_outline(emitter *e, const place *p, const outline *shape, bool even_odd, brush b) {
    if (!shape) return;
    pixel_rect bounds = pixel_rect_intersect(p->wanted, device_bounds(p->to_device, shape->bounds, 1));
    if (!pixel_rect_is_empty(bounds)) emit_outline_within(e, p, bounds, shape, even_odd, b);
}

// Never a whole step, so that rounding in a plain rotation cannot flip between two levels.
static double shift_of(uint8_t stagger) {
    return 1.02 + stagger * (0.96 / 255);
}

// The level is the binary exponent of the square of the scale.
detail detail_at(matrix to_device, uint8_t stagger) {
    float squared = (float)(clamp_double(matrix_largest_scale_squared(to_device), 1e-30, 1e30) * shift_of(stagger));
    uint32_t bits;
    memcpy(&bits, &squared, sizeof bits);
    return (detail){.level = (int8_t)((int)(bits >> (FLT_MANT_DIG - 1)) + FLT_MIN_EXP - 1), .stagger = stagger};
}

float detail_tolerance(detail d) {
    return device_tolerance * (float)sqrt(ldexp(shift_of(d.stagger), -d.level));
}

void emitter_finish(emitter *e) {
    array_finish(&e->items);
    array_finish(&e->found);
    arena_finish(&e->memory);
    polyline_finish(&e->flat);
    polyline_finish(&e->shape_line);
    polyline_finish(&e->trimmed);
    polyline_finish(&e->dashed);
    polyline_finish(&e->stroked);
    free(e->linear);
}
