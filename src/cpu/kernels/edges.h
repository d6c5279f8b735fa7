// From an outline to edges that a batch can take: transformed, short, and near the area.
//
// Nothing here moves an edge that passes through the area by an amount that depends on the area, which is why a pixel
// comes out the same whatever is being repainted.
#pragma once

#include "cpu/kernels/fragments.h"
#include "cpu/kernels/shader.h"

// In the coordinates of `edges`.
typedef struct {
    int32_t x, y;
} subpixel;

INLINE subpixel grid_origin(const grid *g) {
    return (subpixel){(g->left - LEFT_MARGIN) * SUBPIXELS, g->top * SUBPIXELS};
}

INLINE pixel_rect area_in_subpixels(const batch *b) {
    pixel_rect r = pixel_rect_move(b->area, LEFT_MARGIN - b->grid.left, -b->grid.top);
    return (pixel_rect){r.left * SUBPIXELS, r.top * SUBPIXELS, r.right * SUBPIXELS, r.bottom * SUBPIXELS};
}

// Drops from `live` the edges beside or below the area. Of one above it only the width matters, so it is laid flat.
INLINE edges cull_edges(edges e, pixel_rect area, ints *live) {
    *live &= (max_ints(e.x0, e.x1) > area.left) & (min_ints(e.x0, e.x1) < area.right) &
             (min_ints(e.y0, e.y1) < area.bottom) & (e.x0 != e.x1);
    ints above = max_ints(e.y0, e.y1) < area.top, just_above = all_ints(area.top - SUBPIXELS / 2 + 1);
    return (edges){e.x0, select_ints(above, just_above, e.y0), e.x1, select_ints(above, just_above, e.y1)};
}

// Cuts an edge into equal pieces, and adds those that may matter.
static void add_long_edge(batch *b, subpixel from, subpixel to) {
    const pixel_rect area = area_in_subpixels(b);
    const double dx = (double)to.x - from.x, dy = (double)to.y - from.y;
    if (dx == 0) return;
    const int pieces = (int)((fabs(dx) + fabs(dy)) / (LONGEST_EDGE * SUBPIXELS)) + 1;
    const double step_x = dx / pieces, step_y = dy / pieces;
    // Rounding moves a piece's ends by up to two subpixels.
    double at_left = (area.left - 2.0 - from.x) / step_x, at_right = (area.right + 2.0 - from.x) / step_x;
    int first = (int)clamp_double(min_double(at_left, at_right), 0, pieces);
    int end = (int)clamp_double(max_double(at_left, at_right) + 1, 0, pieces);
    for (; first < end; first += LANES) {
        int count = min_int(LANES, end - first);
        int32_t x[LANES + 1] = {0}, y[LANES + 1] = {0};
        for (int i = 0; i <= count; i++) {
            x[i] = (from.x + floor_int(step_x * (first + i) + 0.5)) | 1;
            y[i] = (from.y + floor_int(step_y * (first + i) + 0.5)) | 1;
        }
        ints live = lane_numbers() < count;
        edges e = cull_edges((edges){load_ints(x), load_ints(y), load_ints(x + 1), load_ints(y + 1)}, area, &live);
        add_short_edges(b, e, live, true);
    }
}

INLINE ints live_edges(const outline *shape, uint32_t first) {
    const uint8_t *bytes = shape->edges + first / 8;
    int bits = (LANES > 8 ? bytes[0] | bytes[1] << 8 : bytes[0]) >> first % 8;
    return (all_ints(1) << lane_numbers() & bits) != 0;
}

// For an outline near enough to the origin for single precision. Without `cut`, it is small and lies within the area.
INLINE void add_near_outline(batch *b, const outline *shape, const matrix *transform, bool cut) {
    const mapping m = to_mapping(matrix_multiply(matrix_scaling(SUBPIXELS, SUBPIXELS), *transform));
    const subpixel origin = grid_origin(&b->grid);
    const pixel_rect area = area_in_subpixels(b);
    const float *x = shape->x, *y = shape->y;
    for (uint32_t i = 0, count = shape->count; i < count; i += LANES) {
        points from = map_points(&m, load_floats(x + i), load_floats(y + i));
        points to = map_points(&m, load_floats(x + i + 1), load_floats(y + i + 1));
        edges whole = {(round_to_ints(from.x) | 1) - origin.x, (round_to_ints(from.y) | 1) - origin.y,
                       (round_to_ints(to.x) | 1) - origin.x, (round_to_ints(to.y) | 1) - origin.y};
        ints live = live_edges(shape, i);
        if (!cut) {
            add_short_edges(b, whole, live, false);
            continue;
        }
        edges e = cull_edges(whole, area, &live);
        if (!any_lane(live)) continue;
        ints too_long = live & (abs_ints(e.x1 - e.x0) + abs_ints(e.y1 - e.y0) > LONGEST_EDGE * SUBPIXELS);
        for (uint32_t bits = mask_bits(too_long); bits; bits &= bits - 1) {
            int lane = __builtin_ctz(bits);
            add_long_edge(b, (subpixel){e.x0[lane], e.y0[lane]}, (subpixel){e.x1[lane], e.y1[lane]});
        }
        add_short_edges(b, e, live & ~too_long, true);
    }
}

static subpixel to_subpixel(far_point p, subpixel origin) {
    return (subpixel){(floor_int(clamp_double(p.x, -GUARD, GUARD) * SUBPIXELS + 0.5) | 1) - origin.x,
                      (floor_int(clamp_double(p.y, -GUARD, GUARD) * SUBPIXELS + 0.5) | 1) - origin.y};
}

// Any other outline goes an edge at a time. What lies above or below the guard is laid flat along it.
static void add_far_outline(batch *b, const outline *shape, const matrix *transform) {
    const subpixel origin = grid_origin(&b->grid);
    const rect near = rect_grow(rect_of_pixels(b->area), 1, 1);
    for (uint32_t i = 0; i < shape->count; i++) {
        if (!(shape->edges[i / 8] >> i % 8 & 1)) continue;
        far_point from = transform_far(transform, shape->x[i], shape->y[i]);
        far_point to = transform_far(transform, shape->x[i + 1], shape->y[i + 1]);
        if (max_double(from.x, to.x) < near.left || min_double(from.x, to.x) > near.right ||
            min_double(from.y, to.y) > near.bottom || !cut_to_guard(&from, &to))
            continue;
        far_point enters = from, leaves = to;
        if (!cut_to_guard_rows(&enters, &leaves)) enters = leaves = to;
        subpixel corners[] = {to_subpixel(from, origin), to_subpixel(enters, origin), to_subpixel(leaves, origin),
                              to_subpixel(to, origin)};
        for (int k = 0; k < 3; k++) add_long_edge(b, corners[k], corners[k + 1]);
    }
}
