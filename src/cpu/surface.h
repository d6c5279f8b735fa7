// Pixels that kernels can work on a whole vector at a time, and the scratch memory of the thread that does so.
#pragma once

#include "base/arena.h"
#include "base/rect.h"

// Surfaces are aligned, and threads share them out, in columns of this many pixels: a cache line, and the widest
// vector.
enum { COLUMN_WIDTH = 16 };

// Premultiplied pixels over `bounds`. Memory goes on for a column to each side and a few rows above and below, so a
// kernel may load there, and store back what it loaded.
typedef struct {
    uint32_t *pixels;
    ptrdiff_t stride; // pixels
    ptrdiff_t origin; // where pixel 0, 0 would be in `pixels`
    pixel_rect bounds;
} surface;

static inline uint32_t *surface_at(const surface *s, int x, int y) {
    return s->pixels + (s->origin + y * s->stride + x);
}

// Bytes. A size too large for any machine comes back as one that no allocator will give.
size_t surface_size(pixel_rect bounds);
// Lays a surface out in surface_size bytes, of any alignment. Its pixels are whatever was there.
surface surface_in(void *memory, pixel_rect bounds);
// Makes the pixels just outside the bounds transparent, as resampling needs.
void surface_clear_border(const surface *s);
// Copies `area`, which is transparent wherever it lies outside `from`.
void surface_copy(const surface *to, const surface *from, pixel_rect area);

// A zeroed one is empty.
typedef struct {
    arena stack;
    void *zeros;
    size_t zeros_size;
} workspace;

// Aligned to a cache line, or NULL without memory. It lasts until a mark made before it is released.
static inline void *workspace_push(workspace *w, size_t size) {
    char *memory = arena_allocate(&w->stack, size + 64);
    return memory ? memory + (-(uintptr_t)memory & 63) : NULL;
}

static inline arena workspace_mark(const workspace *w) {
    return w->stack;
}

static inline void workspace_release(workspace *w, arena mark) {
    mark.first = w->stack.first;
    w->stack = mark;
}

bool workspace_push_surface(workspace *w, pixel_rect bounds, surface *result);
// Zeroed memory, aligned to a cache line, that the caller zeroes again before the next call. NULL without memory.
void *workspace_zeros(workspace *w, size_t size);
void workspace_finish(workspace *w);

// Where a kernel draws. It changes no pixel outside the scissor, which lies within the target's bounds.
typedef struct {
    const surface *target;
    pixel_rect scissor;
    workspace *scratch;
} canvas;

static inline canvas canvas_within(const canvas *c, pixel_rect area) {
    return (canvas){c->target, pixel_rect_intersect(c->scissor, area), c->scratch};
}
