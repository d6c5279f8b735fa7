// Runs of vectors, and where their pixels lie in a paint's own coordinates.
//
// A run is shaded in stages, each a short loop that has the registers to itself. Each pixel is worked out from its own
// position alone, so it does not matter in what runs they are asked for.
#pragma once

#include "cpu/kernels/pixel.h"

// Vectors one after another, along a row or down a column.
typedef struct {
    int x, y, count;
    bool down;
} run;

// Stages have room for this many vectors.
enum { LONGEST_RUN = 32 };

INLINE run part_of_run(run r, int done) {
    return (run){r.x + (r.down ? 0 : done * LANES), r.y + (r.down ? done : 0), min_int(r.count - done, LONGEST_RUN),
                 r.down};
}

// Where a run's vectors go.
typedef struct {
    uint32_t *first;
    ptrdiff_t step;
} destination;

INLINE void put_vector(destination out, int i, words pixels) {
    store_words(out.first + i * out.step, pixels);
}

typedef struct {
    floats x, y;
} points;

// A matrix in single precision.
typedef struct {
    float a, b, c, d, e, f;
} mapping;

INLINE mapping to_mapping(matrix m) {
    return (mapping){(float)m.a, (float)m.b, (float)m.c, (float)m.d, (float)m.e, (float)m.f};
}

INLINE points map_points(const mapping *m, floats x, floats y) {
    return (points){x * m->a + y * m->c + m->e, x * m->b + y * m->d + m->f};
}

// Gives what map_points would for each vector of a run, without the products that stay the same along it.
typedef struct {
    floats along;
    points fixed;
    point slope, origin;
    float step;
} cursor;

INLINE cursor cursor_on(const mapping *m, run r) {
    floats x = pixel_centres(r.x), y = all_floats((float)r.y + 0.5f);
    if (r.down) return (cursor){y, {x * m->a, x * m->b}, {m->c, m->d}, {m->e, m->f}, 1};
    return (cursor){x, {y * m->c, y * m->d}, {m->a, m->b}, {m->e, m->f}, LANES};
}

INLINE points next_points(cursor *c) {
    points p = {c->along * c->slope.x + c->fixed.x + c->origin.x, c->along * c->slope.y + c->fixed.y + c->origin.y};
    c->along += c->step;
    return p;
}
