// Turning a gradient's stops into a table of colours.
#pragma once

#include "draw/paint.h"

typedef struct {
    const float *offsets; // in order, within 0..1
    const uint32_t *colors;
    size_t count;           // at least 1
    uint32_t current_color; // for LILT_CURRENT_COLOR
    bool premultiplied;     // how they are mixed
} ramp_stops;

static inline size_t ramp_bytes(int size) {
    return sizeof(draw_ramp) + (size_t)size * sizeof(uint32_t);
}

// Fills ramp_bytes of memory, which then start with the ramp.
const draw_ramp *ramp_build(ramp_stops stops, int size, uint64_t id, void *memory);
