// Layers' finished pixels, drawn onto their backdrop.
#pragma once

#include "cpu/kernels/brush.h"

// A picture's pixels as they land on the target: `shift` whole pixels on, and a fraction more.
typedef struct {
    int shift_x, shift_y;
    bool resampled;
    weights across, down, alpha;
} placement;

// Rows are drawn this many at a time, so that resampling can use each row of the picture for two of them.
enum { PLACED_ROWS = 4 };

// Rows of the target and of the picture, from the vector that holds the span's left. Lanes outside the span read
// whatever lies beside the picture, and are given no weight.
typedef struct {
    uint32_t *to;
    const uint32_t *from;
    ptrdiff_t to_stride, from_stride;
    pixel_span span;
} placed_rows;

INLINE channels mixed_with_left(const uint32_t *pixels, weights across) {
    return mix_channels(split_pixels(load_words(pixels)), split_pixels(load_words(pixels - 1)), across);
}

// Memory is what this waits for, so it fetches the next rows of both surfaces ahead.
INLINE void place_column(placed_rows r, int x, int count, const placement *at, bool resampled, weights alpha) {
    const uint32_t *from = r.from + x;
    uint32_t *to = r.to + x;
    channels above = resampled ? mixed_with_left(from - r.from_stride, at->across) : (channels){0};
    UNROLL_BY(4) for (int row = 0; row < count; row++, from += r.from_stride, to += r.to_stride) {
        __builtin_prefetch(from + PLACED_ROWS * r.from_stride);
        __builtin_prefetch(to + PLACED_ROWS * r.to_stride, 1);
        channels own = resampled ? mixed_with_left(from, at->across) : split_pixels(load_words(from));
        channels color = resampled ? mix_channels(own, above, at->down) : own;
        store_words(to, source_over(load_words(to), scale_channels(color, alpha)));
        above = own;
    }
}

INLINE void place_rows(placed_rows r, int count, placement at, bool resampled) {
    const int last = vector_start(r.span.right - 1);
    const weights in_last = at.alpha & (weights)lanes_between(last, r.span.left, r.span.right);
    weights alpha = at.alpha & (weights)lanes_between(0, r.span.left, r.span.right);
    for (int x = 0; x <= last; x += LANES, alpha = at.alpha)
        place_column(r, x, count, &at, resampled, x == last ? in_last : alpha);
}

static void blend_row(placed_rows r, const placement *at, lilt_blend mode) {
    words source[LONGEST_RUN];
    ints coverage[LONGEST_RUN];
    blend_job job = {.step = LANES,
                     .source = vectors_of(source, true),
                     .coverage = vectors_of(coverage, true),
                     .alpha = at->alpha,
                     .skips_unpainted = true};
    for (int x = 0; x < r.span.right;) {
        job.pixels = r.to + x;
        if (!at->resampled) job.source.first = r.from + x;
        for (job.count = 0; job.count < LONGEST_RUN && x < r.span.right; job.count++, x += LANES) {
            coverage[job.count] = (ints)all_weights(1) & lanes_between(x, r.span.left, r.span.right);
            if (!at->resampled) continue;
            channels own = mixed_with_left(r.from + x, at->across);
            channels above = mixed_with_left(r.from + x - r.from_stride, at->across);
            source[job.count] = join_channels(mix_channels(own, above, at->down));
        }
        blend_vectors(mode, &job);
    }
}

// The columns of the target that some rows of it take from the picture.
INLINE pixel_span landing_span(const picture *p, const placement *at, int top, int count) {
    const pixel_rect bounds = p->pixels.bounds;
    pixel_span span = {bounds.left, bounds.right};
    if (p->painted) {
        span = (pixel_span){bounds.right, bounds.left};
        const int end = min_int(top + count - at->shift_y, bounds.bottom);
        for (int row = max_int(top - at->shift_y - at->resampled, bounds.top); row < end; row++) {
            pixel_span painted = p->painted[row - bounds.top];
            span = (pixel_span){min_int(span.left, painted.left), max_int(span.right, painted.right)};
        }
    }
    return (pixel_span){span.left + at->shift_x, span.right + at->shift_x + at->resampled};
}

static void draw_shifted_picture(const canvas *c, const picture *p, double x, double y, float alpha, lilt_blend mode) {
    const double far = 0x1p29;
    if (!(fabs(x) < far && fabs(y) < far)) return;
    placement at = {.shift_x = floor_int(x), .shift_y = floor_int(y), .alpha = all_weights(alpha)};
    at.resampled = x != at.shift_x || y != at.shift_y;
    at.across = all_weights((float)(x - at.shift_x));
    at.down = all_weights((float)(y - at.shift_y));

    const surface *source = &p->pixels;
    const int bottom = min_int(c->scissor.bottom, source->bounds.bottom + at.shift_y + at.resampled);
    for (int top = max_int(c->scissor.top, source->bounds.top + at.shift_y), count; top < bottom; top += count) {
        count = mode == LILT_BLEND_SRC_OVER ? min_int(PLACED_ROWS, bottom - top) : 1;
        pixel_span span = landing_span(p, &at, top, count);
        int left = max_int(span.left, c->scissor.left), right = min_int(span.right, c->scissor.right);
        if (left >= right) continue;
        int first = vector_start(left);
        placed_rows rows = {.to = surface_at(c->target, first, top),
                            .from = surface_at(source, first - at.shift_x, top - at.shift_y),
                            .to_stride = c->target->stride,
                            .from_stride = source->stride,
                            .span = {left - first, right - first}};
        if (mode != LILT_BLEND_SRC_OVER) {
            blend_row(rows, &at, mode);
        } else if (count < PLACED_ROWS) {
            place_rows(rows, count, at, at.resampled);
        } else if (at.resampled) {
            place_rows(rows, PLACED_ROWS, at, true);
        } else {
            place_rows(rows, PLACED_ROWS, at, false);
        }
    }
}

// A tiled picture is an image paint.
static void draw_tiled_picture(const canvas *c, const surface *tile, matrix to_tile, float alpha, lilt_blend mode) {
    const pixel_rect bounds = tile->bounds;
    const draw_paint paint = {.type = LILT_PAINT_IMAGE,
                              .to_paint = matrix_multiply(matrix_translation(-bounds.left, -bounds.top), to_tile)};
    const texture texels = {.pixels = surface_at(tile, bounds.left, bounds.top),
                            .width = bounds.right - bounds.left,
                            .height = bounds.bottom - bounds.top,
                            .stride = (int32_t)tile->stride,
                            .spread_x = LILT_SPREAD_REPEAT,
                            .spread_y = LILT_SPREAD_REPEAT};
    brush b = {.target = *c->target,
               .shader = {.target = *c->target, .mode = mode, .alpha = alpha, .skips_unpainted = true}};
    shader_set_paint(&b.shader, &paint, texels);
    paint_rect(&b, c->scissor);
}

static void draw_picture(const canvas *c, const picture *p, const draw_layer *layer, float alpha, lilt_blend mode) {
    if (layer->tiling) {
        draw_tiled_picture(c, &p->pixels, *layer->tiling, alpha, mode);
    } else {
        draw_shifted_picture(c, p, layer->offset_x, layer->offset_y, alpha, mode);
    }
}
