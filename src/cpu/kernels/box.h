// Boxes, circles and rings, from formulas.
//
// A pixel's coverage is the area that it shares with the box's rectangle, or in a rounded corner, if that is less,
// how far its centre lies inside the corner's circle. Only the pixels near the outline are asked: the rest are filled.
#pragma once

#include "cpu/box_span.h"
#include "cpu/kernels/brush.h"
#include "cpu/kernels/small_box.h"
#include "draw/items.h"

// Which way each corner lies from the middle.
static const float corner_x[4] = {-1, 1, 1, -1}, corner_y[4] = {-1, -1, 1, 1};

INLINE point corner_centre(const draw_box *box, int corner) {
    float radius = box->radii[corner];
    return (point){corner_x[corner] < 0 ? box->bounds.left + radius : box->bounds.right - radius,
                   corner_y[corner] < 0 ? box->bounds.top + radius : box->bounds.bottom - radius};
}

// A box, with the rounded corners that matter to the pixels in hand.
typedef struct {
    rect bounds;
    int count;
    struct {
        point centre, direction;
        float radius;
    } corners[4];
} box_formula;

INLINE void box_formula_init(box_formula *formula, const draw_box *box, rect near) {
    formula->bounds = box->bounds;
    formula->count = 0;
    for (int corner = 0; corner < 4; corner++) {
        point centre = corner_centre(box, corner);
        bool beside = corner_x[corner] < 0 ? near.left < centre.x : near.right > centre.x;
        bool level = corner_y[corner] < 0 ? near.top < centre.y : near.bottom > centre.y;
        if (!beside || !level || !(box->radii[corner] >= SMALLEST_RADIUS)) continue;
        formula->corners[formula->count].centre = centre;
        formula->corners[formula->count].direction = (point){corner_x[corner], corner_y[corner]};
        formula->corners[formula->count++].radius = box->radii[corner];
    }
}

INLINE floats box_coverage(const void *shape, floats x, floats y) {
    const box_formula *box = shape;
    floats coverage =
        shared_length(x, box->bounds.left, box->bounds.right) * shared_length(y, box->bounds.top, box->bounds.bottom);
    for (int i = 0; i < box->count; i++) {
        floats out_x = (x - box->corners[i].centre.x) * box->corners[i].direction.x;
        floats out_y = (y - box->corners[i].centre.y) * box->corners[i].direction.y;
        floats rounded = positive_part(box->corners[i].radius + 0.5f - sqrt_floats(out_x * out_x + out_y * out_y));
        coverage = select_floats(min_floats(out_x, out_y) > 0, min_floats(coverage, rounded), coverage);
    }
    return coverage;
}

INLINE floats ring_coverage(const void *shape, floats x, floats y) {
    const box_formula *outer = shape, *inner = outer + 1;
    return positive_part(box_coverage(outer, x, y) - box_coverage(inner, x, y));
}

// With four equal corners of a pixel or more, folding the box about its middle leaves one distance to work out.
INLINE bool is_evenly_round(const draw_box *box) {
    return box->radii[0] >= 1 && has_equal_corners(box);
}

INLINE floats folded_coverage(floats squared_distance, float radius) {
    return clamp_floats(radius + 0.5f - sqrt_floats(squared_distance), 0, 1);
}

INLINE floats round_box_coverage(const void *shape, floats x, floats y) {
    const draw_box *box = shape;
    const rect b = box->bounds;
    const float radius = box->radii[0];
    return folded_coverage(folded_square(x, b.left, b.right, radius) + folded_square(y, b.top, b.bottom, radius),
                           radius);
}

INLINE floats round_ring_coverage(const void *shape, floats x, floats y) {
    const draw_box *outer = shape, *inner = outer + 1;
    return positive_part(round_box_coverage(outer, x, y) - round_box_coverage(inner, x, y));
}

static void paint_outline_of_box(const brush *b, pixel_rect area, const draw_box *box, const draw_box *hole) {
    if (pixel_rect_is_empty(area)) return;
    if (is_evenly_round(box) && (!hole || is_evenly_round(hole))) {
        const draw_box boxes[] = {*box, hole ? *hole : *box};
        if (hole) {
            paint_formula(b, area, round_ring_coverage, boxes);
        } else {
            paint_formula(b, area, round_box_coverage, boxes);
        }
        return;
    }
    box_formula formulas[2];
    box_formula_init(&formulas[0], box, rect_of_pixels(area));
    if (hole) {
        box_formula_init(&formulas[1], hole, rect_of_pixels(area));
        paint_formula(b, area, ring_coverage, formulas);
    } else {
        paint_formula(b, area, box_coverage, formulas);
    }
}

// A sharp box covers alike all the pixels of a row, bar those at its ends. Returns the whole vectors that it paints.
static pixel_span paint_even_row(const brush *b, pixel_rect row, const draw_box *box) {
    const float *radii = box->radii;
    const int left = vector_start(row.left + LANES), right = vector_start(row.right - 1);
    if (radii[0] != 0 || radii[1] != 0 || radii[2] != 0 || radii[3] != 0 || left >= right) return (pixel_span){0};
    floats coverage = shared_length(all_floats((float)row.top + 0.5f), box->bounds.top, box->bounds.bottom);
    paint_evenly(b, (run){left, row.top, (right - left) / LANES, false}, to_weights(coverage));
    return (pixel_span){left, right};
}

// Cuts the area into bands of rows, and each band into two ends and a middle that is wholly inside the box, to be
// filled, or wholly inside the hole, to be skipped.
static void paint_box(const brush *b, pixel_rect area, const draw_box *box, const draw_box *hole) {
    const draw_box *innermost = hole ? hole : box;
    for (int top = area.top, bottom; top < area.bottom; top = bottom) {
        bottom = box_band_bottom(innermost, top, area.bottom);
        pixel_span full = box_full_span(innermost, top, bottom);
        bool partial_row = !hole && full.left >= full.right && bottom == top + 1;
        if (partial_row) full = paint_even_row(b, (pixel_rect){area.left, top, area.right, bottom}, box);
        int left = max_int(full.left, area.left), right = min_int(full.right, area.right);
        // An end is painted a vector at a time anyway, so it may as well take all of its last vector.
        if (left > area.left) left = vector_start(left + LANES - 1);
        if (right < area.right) right = vector_start(right);
        if (left >= right) left = right = area.right;
        paint_outline_of_box(b, (pixel_rect){area.left, top, left, bottom}, box, hole);
        if (!hole && !partial_row) paint_rect(b, (pixel_rect){left, top, right, bottom});
        paint_outline_of_box(b, (pixel_rect){right, top, area.right, bottom}, box, hole);
    }
}

INLINE pixel_rect pixels_within(rect r, pixel_rect scissor) {
    rect limit = rect_of_pixels(scissor);
    if (!rect_has_area(r) || !rect_touches(r, limit)) return (pixel_rect){0};
    pixel_rect touched = {floor_int(max_float(r.left, limit.left)), floor_int(max_float(r.top, limit.top)),
                          ceil_int(min_float(r.right, limit.right)), ceil_int(min_float(r.bottom, limit.bottom))};
    return pixel_rect_intersect(touched, scissor);
}

static void draw_any_box(const canvas *c, pixel_rect area, draw_item item, const draw_box *box, const draw_box *hole) {
    if (item.kind == DRAW_BOX) item.alpha *= box_speck_alpha(box);
    brush b;
    brush_init(&b, c->target, &item);
    paint_box(&b, area, box, hole);
}

static void draw_solid_box(const canvas *c, const draw_item *item) {
    const draw_box *box = &item->as.box;
    const pixel_rect area = pixels_within(box->bounds, c->scissor);
    if (pixel_rect_is_empty(area)) return;
    if (is_plain(item) && is_small_round_box(box))
        paint_small_box(c, area, item, box, NULL);
    else if (is_plain(item) && is_small_sharp_box(box))
        paint_small_sharp_box(c, area, item);
    else
        draw_any_box(c, area, *item, box, NULL);
}

static void draw_ring(const canvas *c, const draw_item *item) {
    const draw_box *outer = &item->as.ring.outer, *inner = &item->as.ring.inner;
    const pixel_rect area = pixels_within(outer->bounds, c->scissor);
    if (pixel_rect_is_empty(area)) return;
    if (!rect_has_area(inner->bounds))
        draw_any_box(c, area, *item, outer, NULL);
    else if (is_plain(item) && is_small_round_box(outer) && is_small_round_box(inner))
        paint_small_box(c, area, item, outer, inner);
    else
        draw_any_box(c, area, *item, outer, inner);
}
