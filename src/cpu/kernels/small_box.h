// Small boxes with four equal corners, round or sharp, circles, and the rings between two of them.
//
// Folded about its middle, a round box is one disc, and a pixel's depth in it is a term for the column less a term for
// the row. Every pixel is asked, which at this size is quicker than finding the middle. The arithmetic is in 16 bits,
// with an even row in the low half of each lane and the next in the high half.
#pragma once

#include "cpu/kernels/disc.h"

enum {
    SMALL_BOX = 96, // pixels a side
    DEPTH_BITS = 10,
    FULL_DEPTH = (1 << DEPTH_BITS) - 1,
    NO_DEPTH = INT16_MAX, // as a row's term
};
_Static_assert((SMALL_BOX / 4 + 2) << DEPTH_BITS < INT16_MAX, "depths fit in halves");

INLINE bool has_equal_corners(const draw_box *box) {
    return box->radii[0] == box->radii[1] && box->radii[0] == box->radii[2] && box->radii[0] == box->radii[3];
}

// The square of how far a pixel lies beyond the centres of the corners, along one axis.
INLINE floats folded_square(floats at, float low, float high, float radius) {
    floats beyond = positive_part(max_floats(low + radius - at, at - (high - radius)));
    return beyond * beyond;
}

INLINE bool is_small(rect r) {
    return r.right - r.left < SMALL_BOX - 1 && r.bottom - r.top < SMALL_BOX - 1;
}

INLINE bool is_small_round_box(const draw_box *box) {
    return is_small(box->bounds) && has_equal_corners(box) && box->radii[0] >= SMALLEST_CUBIC_RADIUS &&
           box->radii[0] <= SMALL_BOX / 2.0f;
}

typedef struct {
    halves linear, square, cube;
    rect bounds;
    float radius, depth_scale;
    uint32_t row_terms[(SMALL_BOX + LANES) / 2 + LANES]; // two to a word
} small_box;

INLINE halves all_halves(float value) {
    return low_halves(all_ints((int32_t)value));
}

INLINE void small_box_init(small_box *s, const draw_box *box, pixel_rect area, float alpha) {
    const disc_edge edge = disc_edge_of(box->radii[0]);
    const float full = alpha * FULL_WEIGHT;
    s->bounds = box->bounds;
    s->radius = box->radii[0];
    // A little over, so that rounding leaves a pixel that is wholly inside at full depth.
    s->depth_scale = edge.per_depth * (FULL_DEPTH + 2);
    s->linear = all_halves(edge.linear * full);
    s->square = all_halves(edge.square * full);
    s->cube = all_halves(edge.cube * full);
    for (int top = area.top; top < area.bottom; top += 2 * LANES) {
        ints pair = {0};
        UNROLL for (int half = 0; half < 2; half++) {
            ints y = 2 * lane_numbers() + (top + half);
            floats term = folded_square(to_floats(y) + 0.5f, s->bounds.top, s->bounds.bottom, s->radius);
            ints rounded = round_to_ints(min_floats(term * s->depth_scale, all_floats(NO_DEPTH)));
            pair |= (rounded | ((y >= area.bottom) & NO_DEPTH)) << 16 * half;
        }
        store_ints(s->row_terms + (top - area.top) / 2, pair);
    }
}

INLINE halves column_terms(const small_box *s, int x, ints wanted) {
    const float reach = s->radius + 0.5f;
    floats term = reach * reach - folded_square(pixel_centres(x), s->bounds.left, s->bounds.right, s->radius);
    return low_halves(round_to_ints(positive_part(term) * s->depth_scale) & wanted);
}

INLINE halves two_rows_weights(const small_box *s, halves columns, size_t pair) {
    halves depth = max_halves(columns - (halves)all_words(s->row_terms[pair]), (halves){0});
    depth = min_halves(depth, (halves){0} + FULL_DEPTH) << (15 - DEPTH_BITS);
    return scale_halves(depth, s->linear + scale_halves(depth, s->square + scale_halves(depth, s->cube)));
}

// In the item's colour, over the backdrop. The hole may be NULL.
INLINE void paint_small_box(const canvas *c, pixel_rect area, const draw_item *item, const draw_box *box,
                            const draw_box *hole) {
    const float alpha = clamp_float(item->alpha, 0, 1);
    small_box outer, inner;
    small_box_init(&outer, box, area, alpha);
    if (hole) small_box_init(&inner, hole, area, alpha);
    const channels color = split_pixels(all_words(item->color));
    const surface target = *c->target;
    const size_t pairs = (size_t)(area.bottom - area.top + 1) / 2;
    for (int x = vector_start(area.left); x < area.right; x += LANES) {
        const ints wanted = lanes_between(x, area.left, area.right);
        const halves outer_columns = column_terms(&outer, x, wanted);
        const halves inner_columns = hole ? column_terms(&inner, x, wanted) : (halves){0};
        uint32_t *pixels = surface_at(&target, x, area.top);
        for (size_t pair = 0; pair < pairs; pair++, pixels += 2 * target.stride) {
            halves both = two_rows_weights(&outer, outer_columns, pair);
            if (hole) both = max_halves(both - two_rows_weights(&inner, inner_columns, pair), (halves){0});
            uint32_t *below = pixels + target.stride;
            store_words(pixels, mix_pixels(load_words(pixels), color, low_halves((ints)both)));
            store_words(below, mix_pixels(load_words(below), color, high_halves(both)));
        }
    }
}

// How much of each pixel, given by its centre, lies from `low` to `high`.
INLINE floats shared_length(floats centre, float low, float high) {
    return positive_part(min_floats(high - centre, all_floats(0.5f)) + min_floats(centre - low, all_floats(0.5f)));
}

INLINE bool is_small_sharp_box(const draw_box *box) {
    return is_small(box->bounds) && has_equal_corners(box) && box->radii[0] == 0;
}

// With no corners to round, coverage is a weight for the column times one for the row.
INLINE void paint_small_sharp_box(const canvas *c, pixel_rect area, const draw_item *item) {
    const rect b = item->as.box.bounds;
    const float alpha = clamp_float(item->alpha, 0, 1);
    const int rows = area.bottom - area.top;
    const channels color = split_pixels(all_words(item->color));
    const surface target = *c->target;
    uint32_t down[SMALL_BOX + LANES];
    for (int row = 0; row < rows; row += LANES)
        store_words(down + row,
                    (words)to_weights(shared_length(pixel_centres(area.top + row), b.top, b.bottom) * alpha));
    for (int x = vector_start(area.left); x < area.right; x += LANES) {
        const weights across = to_weights(shared_length(pixel_centres(x), b.left, b.right)) &
                               (weights)lanes_between(x, area.left, area.right);
        uint32_t *pixels = surface_at(&target, x, area.top);
        for (int row = 0; row < rows; row++, pixels += target.stride)
            store_words(pixels,
                        mix_pixels(load_words(pixels), color, scale_halves(across, (weights)all_words(down[row]))));
    }
}
