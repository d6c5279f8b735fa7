#include "render/rounded.h"

#include "base/hash.h"

static const float unseen = 1.f / 256; // of a pixel
// The formulas work in floats, which place a larger box's edges too coarsely.
static const float largest_formula = 1 << 15;

bool matrix_is_similarity(matrix m, double *scale) {
    double across = m.a * m.a + m.b * m.b, down = m.c * m.c + m.d * m.d, skew = m.a * m.c + m.b * m.d;
    *scale = sqrt(across);
    return fabs(across - down) + fabs(skew) <= 1e-6 * across;
}

static bool is_circle(const rounded_rect *shape) {
    float radius = shape->radii[0].x, slack = 1e-4f * radius;
    for (int i = 0; i < 4; i++)
        if (shape->radii[i].x != radius || shape->radii[i].y != radius) return false;
    return fabsf(shape->bounds.right - shape->bounds.left - 2 * radius) <= slack &&
           fabsf(shape->bounds.bottom - shape->bounds.top - 2 * radius) <= slack;
}

static bool turned_circle(matrix m, const rounded_rect *shape, draw_box *box) {
    double scale;
    if (!is_circle(shape) || !matrix_is_similarity(m, &scale)) return false;
    rect r = shape->bounds;
    point centre = matrix_apply(m, (point){(r.left + r.right) / 2, (r.top + r.bottom) / 2});
    float radius = (float)(shape->radii[0].x * scale);
    *box = (draw_box){rect_grow(rect_at(centre.x, centre.y, 0, 0), radius, radius), {radius, radius, radius, radius}};
    return radius < largest_formula;
}

__attribute__((always_inline)) static inline bool device_box(const matrix *transform, const rounded_rect *shape,
                                                             draw_box *box) {
    const matrix m = *transform;
    if (m.b != 0 || m.c != 0) return turned_circle(m, shape, box);
    box->bounds = matrix_apply_rect(m, shape->bounds);
    float across = fabsf((float)m.a), down = fabsf((float)m.d);
    int mirror = (m.a < 0 ? 1 : 0) ^ (m.d < 0 ? 3 : 0); // swaps the corners' numbers left for right, top for bottom
    bool circular = true;
    for (int i = 0; i < 4; i++) {
        float x = shape->radii[i].x * across, y = shape->radii[i].y * down;
        circular &= fabsf(x - y) <= unseen;
        box->radii[i ^ mirror] = min_float(x, y);
    }
    return circular &&
           rect_contains((rect){-largest_formula, -largest_formula, largest_formula, largest_formula}, box->bounds);
}

// Two edges that cross one pixel cancel exactly only if they run opposite ways, as those of a thin border must.
static void reverse_last_contour(polyline *line) {
    const contour *last = &line->contours.items[line->contours.count - 1];
    for (point *a = line->points.items + last->first, *b = a + last->count - 1; a < b; a++, b--) {
        point was = *a;
        *a = *b;
        *b = was;
    }
}

bool rounded_device_box(matrix to_device, const rounded_rect *shape, draw_box *box) {
    return device_box(&to_device, shape, box);
}

const outline *rounded_outline(emitter *e, matrix to_device, const rounded_rect *shape, const rounded_rect *hole,
                               shelf s) {
    detail d = detail_at(to_device, 0);
    s.key.variant = detail_variant(d);
    s.key.version = hash_bytes(hole ? hash_bytes(0, hole, sizeof *hole) : 0, shape, sizeof *shape);
    const outline *found = shelf_find(e, s);
    if (found) return found;

    path_builder *path = &e->tree->scratch.path;
    path_clear(path);
    path_add_rounded_rect(path, shape);
    if (hole) path_add_rounded_rect(path, hole);
    flatten_options options = {.tolerance = detail_tolerance(d)};
    if (!emitter_check(e, !path->failed && polyline_flatten(&e->flat, path_of(path), options))) return NULL;
    if (e->flat.contours.count > 1) reverse_last_contour(&e->flat);
    return shelve_outline(e, s, polyline_of(&e->flat));
}

static inline pixel_rect pixels_of(const place *p, const draw_box *box) {
    return pixel_rect_intersect(p->wanted, rect_pixels(box->bounds));
}

bool emit_formula_box(emitter *e, const place *p, const rounded_rect *shape, brush b) {
    draw_box box;
    if (!device_box(&p->to_device, shape, &box)) return false;
    pixel_rect bounds = pixels_of(p, &box);
    if (rect_has_area(box.bounds) && !pixel_rect_is_empty(bounds)) emit_item(e, DRAW_BOX, bounds, b)->as.box = box;
    return true;
}

bool emit_formula_ring(emitter *e, const place *p, const rounded_rect *outer, const rounded_rect *inner, brush b) {
    if (!rect_has_area(inner->bounds)) return emit_formula_box(e, p, outer, b);
    draw_box outside, inside;
    if (!device_box(&p->to_device, outer, &outside) || !device_box(&p->to_device, inner, &inside)) return false;
    pixel_rect bounds = pixels_of(p, &outside);
    if (pixel_rect_is_empty(bounds)) return true;
    draw_item *item = emit_item(e, DRAW_RING, bounds, b);
    item->as.ring.outer = outside;
    item->as.ring.inner = inside;
    return true;
}

void emit_rounded(emitter *e, const place *p, const rounded_rect *shape, brush b, shelf s) {
    if (rect_has_area(shape->bounds) && !emit_formula_box(e, p, shape, b))
        emit_outline(e, p, rounded_outline(e, p->to_device, shape, NULL, s), false, b);
}

void emit_ring(emitter *e, const place *p, const rounded_rect *outer, const rounded_rect *inner, brush b, shelf s) {
    if (emit_formula_ring(e, p, outer, inner, b)) return;
    emit_outline(e, p, rounded_outline(e, p->to_device, outer, rect_has_area(inner->bounds) ? inner : NULL, s), true,
                 b);
}
