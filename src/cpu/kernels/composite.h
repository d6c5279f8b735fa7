// Whole surfaces against one another: layers onto their backdrop, masks onto layers, and clips.
#pragma once

#include "cpu/kernels/brush.h"

// A picture's pixels as they land on the target: `shift` whole pixels on, and a fraction more.
typedef struct {
    int shift_x, shift_y;
    bool resampled;
    weights across, down;
} placement;

INLINE channels placed_pixels(const uint32_t *from, ptrdiff_t stride, const placement *at, bool resampled) {
    if (!resampled) return split_pixels(load_words(from));
    const uint32_t *above = from - stride;
    return mix_channels(mix_channels(split_pixels(load_words(from)), split_pixels(load_words(from - 1)), at->across),
                        mix_channels(split_pixels(load_words(above)), split_pixels(load_words(above - 1)), at->across),
                        at->down);
}

// Lanes outside the span read whatever lies beside the picture, and are given no weight.
INLINE void composite_row(uint32_t *row, const uint32_t *source_row, ptrdiff_t stride, pixel_span span, placement at,
                          bool resampled, float alpha, lilt_blend mode) {
    const weights full = all_weights(mode == LILT_BLEND_SRC_OVER ? alpha : 1);
    const int last = vector_start(span.right - 1);
    const weights in_last = full & (weights)lanes_between(last, span.left, span.right);
    weights w = full & (weights)lanes_between(0, span.left, span.right);
    for (int x = 0; x <= last; x += LANES, w = full) {
        if (x == last) w = in_last;
        __builtin_prefetch(source_row + x + stride);
        channels color = placed_pixels(source_row + x, stride, &at, resampled);
        if (mode == LILT_BLEND_SRC_OVER) {
            store_words(row + x, source_over(load_words(row + x), scale_channels(color, w)));
        } else {
            words pixels = join_channels(color);
            blend_into(row + x, mode, pixels, alpha, w & (weights)(pixels != 0));
        }
    }
}

// The columns of the picture that matter to one row of the result.
INLINE pixel_span painted_span(const picture *p, int row, bool resampled) {
    pixel_rect bounds = p->pixels.bounds;
    if (!p->painted) return (pixel_span){bounds.left, bounds.right + resampled};
    pixel_span own = p->painted[min_int(row, bounds.bottom - 1) - bounds.top];
    pixel_span above = p->painted[max_int(row - resampled, bounds.top) - bounds.top];
    return (pixel_span){min_int(own.left, above.left), max_int(own.right, above.right) + resampled};
}

static void draw_shifted_picture(const canvas *c, const picture *p, double x, double y, float alpha, lilt_blend mode) {
    const double far = 0x1p29;
    if (!(fabs(x) < far && fabs(y) < far)) return;
    placement at = {.shift_x = floor_int(x), .shift_y = floor_int(y)};
    at.resampled = x != at.shift_x || y != at.shift_y;
    at.across = all_weights((float)(x - at.shift_x));
    at.down = all_weights((float)(y - at.shift_y));

    const surface *source = &p->pixels;
    int top = max_int(c->scissor.top, source->bounds.top + at.shift_y);
    int bottom = min_int(c->scissor.bottom, source->bounds.bottom + at.shift_y + at.resampled);
    for (int row = top; row < bottom; row++) {
        pixel_span span = painted_span(p, row - at.shift_y, at.resampled);
        int left = max_int(span.left + at.shift_x, c->scissor.left), first = vector_start(left);
        int right = min_int(span.right + at.shift_x, c->scissor.right);
        if (left >= right) continue;
        uint32_t *to = surface_at(c->target, first, row);
        const uint32_t *from = surface_at(source, first - at.shift_x, row - at.shift_y);
        span = (pixel_span){left - first, right - first};
        if (mode != LILT_BLEND_SRC_OVER) {
            composite_row(to, from, source->stride, span, at, at.resampled, alpha, mode);
        } else if (at.resampled) {
            composite_row(to, from, source->stride, span, at, true, alpha, LILT_BLEND_SRC_OVER);
        } else {
            composite_row(to, from, source->stride, span, at, false, alpha, LILT_BLEND_SRC_OVER);
        }
    }
}

// A tiled picture is an image paint.
static void draw_tiled_picture(const canvas *c, const surface *tile, matrix to_tile, float alpha, lilt_blend mode) {
    pixel_rect bounds = tile->bounds;
    draw_paint paint = {.type = LILT_PAINT_IMAGE,
                        .to_paint = matrix_multiply(matrix_translation(-bounds.left, -bounds.top), to_tile),
                        .spread = LILT_SPREAD_REPEAT,
                        .spread_y = LILT_SPREAD_REPEAT};
    texture texels = {surface_at(tile, bounds.left, bounds.top), bounds.right - bounds.left, bounds.bottom - bounds.top,
                      (int32_t)tile->stride};
    brush b = {.target = *c->target,
               .skips_unpainted = true,
               .mode = mode,
               .alpha = alpha,
               .shader = shader_of(&paint, texels)};
    paint_rect(&b, c->scissor);
}

static void draw_picture(const canvas *c, const picture *p, const draw_layer *layer, float alpha, lilt_blend mode) {
    if (layer->tiling) {
        draw_tiled_picture(c, &p->pixels, *layer->tiling, alpha, mode);
    } else {
        draw_shifted_picture(c, p, layer->offset_x, layer->offset_y, alpha, mode);
    }
}

INLINE weights alpha_weights(words pixels) {
    return byte_weights(high_halves((halves)pixels >> 8));
}

// With the coefficients of SVG's luminanceToAlpha. The pixels are premultiplied, so their alpha counts too.
INLINE weights luminance_weights(words pixels) {
    colors c = to_colors(pixels);
    return to_weights(clamp_floats(0.2125f * c.of[RED] + 0.7154f * c.of[GREEN] + 0.0721f * c.of[BLUE], 0, 1));
}

static void apply_mask(const canvas *c, const surface *mask, bool luminance) {
    const pixel_rect area = c->scissor;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = vector_start(area.left); x < area.right; x += LANES) {
            words by = load_words(surface_at(mask, x, y));
            ints w = (ints)(luminance ? luminance_weights(by) : alpha_weights(by));
            w = select_ints(lanes_between(x, area.left, area.right), w, (ints)all_weights(1));
            uint32_t *pixels = surface_at(c->target, x, y);
            store_words(pixels, join_channels(scale_channels(split_pixels(load_words(pixels)), (weights)w)));
        }
    }
}

enum { SAVED_AT_ONCE = 128 };

struct clip_backdrop {
    words before[SAVED_AT_ONCE];
    weights hidden[SAVED_AT_ONCE]; // the share of what is drawn that the clip takes away
    uint32_t *place[SAVED_AT_ONCE];
    int count;
    clip_backdrop *next;
};

static bool save_backdrop(const canvas *c, const surface *coverage, bool inverted, clip_backdrop **list) {
    const pixel_rect area = c->scissor;
    const uint32_t flip = inverted ? 0 : UINT32_MAX;
    clip_backdrop *saved = *list;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = vector_start(area.left); x < area.right; x += LANES) {
            weights hidden = alpha_weights(load_words(surface_at(coverage, x, y)) ^ flip);
            hidden &= (weights)lanes_between(x, area.left, area.right);
            if (!any_lane((ints)hidden != 0)) continue;
            if (!saved || saved->count == SAVED_AT_ONCE) {
                saved = workspace_push(c->scratch, sizeof *saved);
                if (!saved) return false;
                saved->count = 0;
                saved->next = *list;
                *list = saved;
            }
            int i = saved->count++;
            saved->place[i] = surface_at(c->target, x, y);
            saved->before[i] = load_words(saved->place[i]);
            saved->hidden[i] = hidden;
        }
    }
    return true;
}

static void mix_backdrop(const clip_backdrop *saved) {
    for (; saved; saved = saved->next) {
        for (int i = 0; i < saved->count; i++) {
            uint32_t *pixels = saved->place[i];
            store_words(pixels, mix_pixels(load_words(pixels), split_pixels(saved->before[i]), saved->hidden[i]));
        }
    }
}
