// What coverage is painted with. Every kind of shape works out weights and hands them to a brush, so every paint and
// blend mode works through every one of them.
//
// A plain brush, one colour over the backdrop, takes a few instructions that are inlined into the shape's own loop.
// Any other takes a call for each run of vectors.
#pragma once

#include "cpu/kernels/shader.h"

typedef struct {
    channels color;
    weights alpha;
} ink;

typedef struct {
    ink ink;
    surface target;
    bool plain;
    bool opaque; // plain, and replaces the backdrop where coverage is full
    uint32_t color;
    float alpha;
    shader shader; // unless it is plain
} brush;

INLINE bool is_plain(const draw_item *item) {
    return !item->paint && item->blend == LILT_BLEND_SRC_OVER;
}

INLINE void brush_init(brush *b, const surface *target, const draw_item *item) {
    b->ink = (ink){split_pixels(all_words(item->color)), all_weights(item->alpha)};
    b->target = *target;
    b->plain = is_plain(item);
    b->opaque = b->plain && item->alpha >= 1;
    b->color = item->color;
    b->alpha = item->alpha;
    if (!b->plain) shader_init(&b->shader, target, item);
}

INLINE void ink_paint(const ink *with, uint32_t *pixels, weights coverage) {
    store_words(pixels, mix_pixels(load_words(pixels), with->color, scale_halves(coverage, with->alpha)));
}

INLINE void paint_column(const brush *b, int x, int y, int rows, const weights *coverage) {
    if (!b->plain) {
        paint_run(&b->shader, (run){x, y, rows, true}, coverage, true);
        return;
    }
    const ink with = b->ink;
    const ptrdiff_t stride = b->target.stride;
    uint32_t *pixels = surface_at(&b->target, x, y);
    UNROLL_BY(4) for (int row = 0; row < rows; row++) ink_paint(&with, pixels + row * stride, coverage[row]);
}

// Paints a run whose vectors all have the same coverage.
INLINE void paint_evenly(const brush *b, run r, weights coverage) {
    if (!b->plain) {
        paint_run(&b->shader, r, &coverage, false);
        return;
    }
    const ink with = b->ink;
    const ptrdiff_t step = r.down ? b->target.stride : LANES;
    uint32_t *pixels = surface_at(&b->target, r.x, r.y);
    for (int i = 0; i < r.count; i++) ink_paint(&with, pixels + i * step, coverage);
}

// Row by row, which is what memory likes. Stores alone wait for few lines at a time, so the next row is fetched ahead.
static void clear(const canvas *c, uint32_t pixel) {
    const pixel_rect area = c->scissor;
    const words color = all_words(pixel);
    const int first = vector_start(area.left), last = vector_start(area.right - 1) - first;
    const ints in_first = lanes_between(first, area.left, area.right);
    const ints in_last = lanes_between(first + last, area.left, area.right);
    const surface target = *c->target;
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = surface_at(&target, first, y);
        store_ints(row, select_ints(in_first, (ints)color, load_ints(row)));
        UNROLL_BY(2) for (int x = LANES; x < last; x += LANES) {
            __builtin_prefetch(row + x + target.stride, 1);
            store_words(row + x, color);
        }
        store_ints(row + last, select_ints(in_last, (ints)color, load_ints(row + last)));
    }
}

// Paints with full coverage.
static void paint_rect(const brush *b, pixel_rect area) {
    if (pixel_rect_is_empty(area)) return;
    if (b->opaque) {
        clear(&(canvas){.target = &b->target, .scissor = area}, b->color);
        return;
    }
    const weights full = all_weights(1);
    const int first = vector_start(area.left), last = vector_start(area.right - 1), rows = area.bottom - area.top;
    paint_evenly(b, (run){first, area.top, rows, true}, full & (weights)lanes_between(first, area.left, area.right));
    if (last == first) return;
    for (int y = area.top; y < area.bottom; y++)
        paint_evenly(b, (run){first + LANES, y, (last - first) / LANES - 1, false}, full);
    paint_evenly(b, (run){last, area.top, rows, true}, full & (weights)lanes_between(last, area.left, area.right));
}

enum { TILE_ROWS = 32 };

// Paints coverage that a formula gives for each pixel's centre.
typedef floats coverage_formula(const void *shape, floats x, floats y);

INLINE void paint_formula(const brush *b, pixel_rect area, coverage_formula *formula, const void *shape) {
    if (area.left >= area.right) return;
    for (int top = area.top; top < area.bottom; top += TILE_ROWS) {
        int rows = min_int(TILE_ROWS, area.bottom - top);
        for (int x = vector_start(area.left); x < area.right; x += LANES) {
            weights coverage[TILE_ROWS], wanted = (weights)lanes_between(x, area.left, area.right);
            floats centres = pixel_centres(x), y = all_floats((float)top + 0.5f);
            for (int row = 0; row < rows; row++, y += 1)
                coverage[row] = to_weights(formula(shape, centres, y)) & wanted;
            paint_column(b, x, top, rows, coverage);
        }
    }
}
