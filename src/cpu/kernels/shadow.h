// Box shadows, from a formula.
//
// A blurred rectangle is the product of two blurred steps. Each rounded corner then takes away the blur of the sliver
// between its arc and the rectangle's corner, which is summed in a few slices near the pixel.
//
// Usually the corners are not much larger than the blur, and the slices are a few fixed rectangles. If the box is also
// upright, each factor of a product is the same along a row or down a column, and pixels only multiply.
#pragma once

#include "base/array.h"
#include "cpu/kernels/box.h"

enum { SHADOW_SLICES = 6 };
#define SHADOW_REACH 3.0f // sigmas

// The share of a Gaussian that lies below `z` sigmas: a least-squares fit, good to 0.002, that is exactly 0 and 1
// beyond the reach.
INLINE floats gaussian_below(floats z) {
    static const float terms[] = {2.1793587e-05f, -6.4986165e-04f, 8.3861501e-03f, -6.4446608e-02f, 3.9818605e-01f};
    z = clamp_floats(z, -SHADOW_REACH, SHADOW_REACH);
    floats sum = all_floats(terms[0]);
    UNROLL for (size_t i = 1; i < COUNT_OF(terms); i++) sum = multiply_add(sum, z * z, all_floats(terms[i]));
    return clamp_floats(multiply_add(sum, z, all_floats(0.5f)), 0, 1);
}

// In units of about a device pixel.
typedef struct {
    mapping from_device;
    draw_box box;
    box_formula sharp_box, edge;
    float sigma; // 0 if too small to see
    bool inset;
} shadow_formula;

// Everything is in sigmas, measured outwards from the corner's centre.
static floats blurred_sliver(floats out_x, floats out_y, float radius) {
    // The sliver is symmetric about its diagonal. On this side of that the arc is steep, so slices follow it well.
    floats x = max_floats(out_x, out_y), y = min_floats(out_x, out_y);
    floats from = clamp_floats(y - SHADOW_REACH, 0, radius), to = clamp_floats(y + SHADOW_REACH, 0, radius);
    floats thickness = (to - from) * (1.0f / SHADOW_SLICES), to_side = gaussian_below(radius - x);
    floats below = gaussian_below(from - y), sum = all_floats(0);
    for (int slice = 0; slice < SHADOW_SLICES; slice++) {
        floats middle = from + thickness * ((float)slice + 0.5f), above = gaussian_below(middle + thickness * 0.5f - y);
        floats arc = sqrt_floats(positive_part((radius - middle) * (radius + middle)));
        sum += (above - below) * (to_side - gaussian_below(arc - x));
        below = above;
    }
    return sum;
}

INLINE floats blurred_span(floats at, float low, float high, float unit) {
    return gaussian_below((high - at) * unit) - gaussian_below((low - at) * unit);
}

INLINE floats blurred_box(const draw_box *box, float sigma, points p) {
    const float unit = 1 / sigma;
    const rect b = box->bounds;
    floats coverage = blurred_span(p.x, b.left, b.right, unit) * blurred_span(p.y, b.top, b.bottom, unit);
    for (int corner = 0; corner < 4; corner++) {
        if (!(box->radii[corner] > 0)) continue;
        point centre = corner_centre(box, corner);
        floats out_x = (p.x - centre.x) * (corner_x[corner] * unit),
               out_y = (p.y - centre.y) * (corner_y[corner] * unit);
        if (any_lane(min_floats(out_x, out_y) > -SHADOW_REACH))
            coverage -= blurred_sliver(out_x, out_y, box->radii[corner] * unit);
    }
    return clamp_floats(coverage, 0, 1);
}

INLINE floats shadow_shown(const shadow_formula *shadow, points p) {
    const rect near = rect_grow(shadow->edge.bounds, 0.5f, 0.5f);
    bool touches = any_lane((p.x > near.left) & (p.x < near.right) & (p.y > near.top) & (p.y < near.bottom));
    floats inside_edge = touches ? box_coverage(&shadow->edge, p.x, p.y) : all_floats(0);
    return shadow->inset ? inside_edge : 1 - inside_edge;
}

INLINE floats shadow_coverage(const void *shape, floats x, floats y) {
    const shadow_formula *shadow = shape;
    points p = map_points(&shadow->from_device, x, y);
    floats shown = shadow_shown(shadow, p);
    if (!any_lane(shown > 0)) return all_floats(0);
    floats blurred =
        shadow->sigma > 0 ? blurred_box(&shadow->box, shadow->sigma, p) : box_coverage(&shadow->sharp_box, p.x, p.y);
    return (shadow->inset ? 1 - blurred : blurred) * shown;
}

// Every pixel of a turned shadow blurs every slice, so that pays only for a few.
enum { MOST_TURNED_SLICES = 3, MOST_CORNER_SLICES = 16, MOST_RECTS = 1 + 4 * MOST_CORNER_SLICES };

// The first, less all the others.
typedef struct {
    rect rects[MOST_RECTS];
    int count;
} sliced_box;

// Cuts each sliver at equal angles into rectangles of the same areas. False if that would take too many.
static bool slice_box(const draw_box *box, float sigma, int most_slices, sliced_box *out) {
    const float slices_per_sigma = 1.5f;
    out->rects[0] = box->bounds;
    out->count = 1;
    for (int corner = 0; corner < 4; corner++) {
        float radius = box->radii[corner], wanted = radius / sigma * slices_per_sigma;
        if (!(wanted < (float)most_slices)) return false;
        if (radius <= 0) continue;
        int slices = (int)wanted + 1;
        point centre = corner_centre(box, corner), reach = {corner_x[corner] * radius, corner_y[corner] * radius};
        float angle = (float)(PI / 2) / (float)slices, turn_x = cosf(angle), turn_y = sinf(angle);
        point from = {1, 0};
        for (int i = 0; i < slices; i++) {
            point to = {from.x * turn_x - from.y * turn_y, from.x * turn_y + from.y * turn_x};
            float mean_x = (angle + to.x * to.y - from.x * from.y) / (2 * (to.y - from.y));
            point inner = {centre.x + reach.x * mean_x, centre.y + reach.y * from.y};
            point outer = {centre.x + reach.x, centre.y + reach.y * to.y};
            out->rects[out->count++] = rect_include(rect_include(RECT_NONE, inner), outer);
            from = to;
        }
    }
    return true;
}

// The box itself, and those of its slices whose blur reaches an area.
INLINE void keep_near(const sliced_box *box, float sigma, rect area, sliced_box *near) {
    area = rect_grow(area, SHADOW_REACH * sigma, SHADOW_REACH * sigma);
    near->count = 0;
    for (int i = 0; i < box->count; i++) {
        if (i == 0 || rect_touches(box->rects[i], area)) near->rects[near->count++] = box->rects[i];
    }
}

// With equal corners, each slice of the first stands for four, and the box is a stack of rectangles about its middle.
typedef struct {
    const shadow_formula *shadow;
    rect layers[1 + MOST_TURNED_SLICES]; // ever narrower and taller
    int count;
} stacked_shadow;

static stacked_shadow stack_slices(const shadow_formula *shadow, const sliced_box *box) {
    const rect whole = box->rects[0];
    stacked_shadow stack = {shadow, {rect_grow(whole, 0, -shadow->box.radii[0])}, 1 + (box->count - 1) / 4};
    for (int i = 1; i < stack.count; i++)
        stack.layers[i] = rect_grow(whole, whole.left - box->rects[i].right, whole.top - box->rects[i].top);
    return stack;
}

INLINE floats stacked_coverage(const void *shape, floats x, floats y) {
    const stacked_shadow *stack = shape;
    const shadow_formula *shadow = stack->shadow;
    const float unit = 1 / shadow->sigma;
    const points p = map_points(&shadow->from_device, x, y);
    floats blurred = {0}, rows_so_far = {0};
    for (const rect *r = stack->layers; r < stack->layers + stack->count; r++) {
        floats rows = blurred_span(p.y, r->top, r->bottom, unit);
        blurred = multiply_add(blurred_span(p.x, r->left, r->right, unit), rows - rows_so_far, blurred);
        rows_so_far = rows;
    }
    return clamp_floats(shadow->inset ? 1 - blurred : blurred, 0, 1) * shadow_shown(shadow, p);
}

static void paint_upright_tile(const brush *b, pixel_rect tile, const shadow_formula *shadow, const sliced_box *box) {
    const mapping *m = &shadow->from_device;
    const float unit = 1 / shadow->sigma;
    const int rows = tile.bottom - tile.top;
    const rect *rects = box->rects;
    const int count = box->count;
    float down[MOST_RECTS][TILE_ROWS], y[TILE_ROWS];
    for (int row = 0; row < rows; row += LANES) store_floats(y + row, pixel_centres(tile.top + row) * m->d + m->f);
    for (int i = 0; i < count; i++) {
        float sign = (i == 0) == shadow->inset ? -1 : 1;
        for (int row = 0; row < rows; row += LANES)
            store_floats(down[i] + row, sign * blurred_span(load_floats(y + row), rects[i].top, rects[i].bottom, unit));
    }

    for (int left = vector_start(tile.left); left < tile.right; left += LANES) {
        floats x = pixel_centres(left) * m->a + m->e, across[MOST_RECTS];
        for (int i = 0; i < count; i++) across[i] = blurred_span(x, rects[i].left, rects[i].right, unit);
        weights coverage[TILE_ROWS], wanted = (weights)lanes_between(left, tile.left, tile.right);
        for (int row = 0; row < rows; row++) {
            floats sum = all_floats(shadow->inset);
            for (int i = 0; i < count; i++) sum = multiply_add(across[i], all_floats(down[i][row]), sum);
            coverage[row] =
                to_weights(clamp_floats(sum, 0, 1) * shadow_shown(shadow, (points){x, all_floats(y[row])})) & wanted;
        }
        paint_column(b, left, tile.top, rows, coverage);
    }
}

static void draw_box_shadow(const canvas *c, const brush *b, const draw_shadow *shadow) {
    pixel_shadow scaled;
    if (!shadow_in_pixels(shadow, &scaled)) return;
    const matrix m = shadow->transform, from_device = scaled.from_device;
    const draw_box edge = scaled.edge;
    shadow_formula formula = {
        .from_device = to_mapping(from_device), .box = scaled.box, .sigma = scaled.sigma, .inset = shadow->inset};
    sliced_box slices, near_slices;
    const bool upright = m.b == 0 && m.c == 0;
    const bool sliced =
        formula.sigma > 0 && (upright || is_evenly_round(&formula.box)) &&
        slice_box(&formula.box, formula.sigma, upright ? MOST_CORNER_SLICES : MOST_TURNED_SLICES, &slices);
    const stacked_shadow stack = sliced && !upright ? stack_slices(&formula, &slices) : (stacked_shadow){0};
    // No shadow shows inside the edge or, for an inset one, deep inside the box.
    const draw_box *hollow = shadow->inset ? &formula.box : &edge;
    float margin = 1 + (shadow->inset ? SHADOW_REACH * formula.sigma : 0);

    for (int top = c->scissor.top; top < c->scissor.bottom; top += TILE_ROWS) {
        for (int left = c->scissor.left & -TILE_ROWS; left < c->scissor.right; left += TILE_ROWS) {
            pixel_rect tile =
                pixel_rect_intersect(c->scissor, (pixel_rect){left, top, left + TILE_ROWS, top + TILE_ROWS});
            rect near = rect_grow(matrix_apply_rect(from_device, rect_of_pixels(tile)), margin, margin);
            if (box_covers(hollow, rect_pixels(near))) continue;
            box_formula_init(&formula.edge, &edge, near);
            if (!sliced) {
                box_formula_init(&formula.sharp_box, &formula.box, near);
                paint_formula(b, tile, shadow_coverage, &formula);
            } else if (upright) {
                keep_near(&slices, formula.sigma, near, &near_slices);
                paint_upright_tile(b, tile, &formula, &near_slices);
            } else {
                paint_formula(b, tile, stacked_coverage, &stack);
            }
        }
    }
}
