// Each edge becomes a staircase along the sides of pixels, with the same pixel centres to its left. The polygon then
// covers whole pixels only, and the back ends need no second way to fill.
#include "render/crisp.h"

#include "path/writer.h"

enum { MOST_STEPS = 1 << 20 }; // in a shape; one with more is anti-aliased

// The side of a pixel that is nearest to a coordinate, within the view. A tie goes right or down, as in Chromium.
static int nearest_side(double at, int low, int high) {
    return floor_int(clamp_double(at, low, high) + 0.5);
}

static point corner_near(point p, pixel_rect view) {
    return (point){nearest_side(p.x, view.left, view.right), nearest_side(p.y, view.top, view.bottom)};
}

static point device_point(const place *p, const outline *shape, uint32_t i) {
    return point_in_range(matrix_apply(p->to_device, (point){shape->x[i], shape->y[i]}));
}

static bool has_edge(const outline *shape, uint32_t i) {
    return shape->edges[i / 8] >> i % 8 & 1;
}

// Appends the corners after the edge's start. Only the ends' order changes when it is walked backwards.
static bool add_staircase(polyline *out, point from, point to, pixel_rect view) {
    point at = corner_near(from, view), end = corner_near(to, view);
    point top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    int rows = (int)fabsf(end.y - at.y);
    if (!array_reserve(&out->points, out->points.count + 2 * (size_t)rows + 2)) return false;
    point *next = out->points.items + out->points.count;
    float step = from.y < to.y ? 1 : -1;
    for (int row = 0; row < rows; row++) {
        double share = (at.y + step / 2.0 - top.y) / ((double)bottom.y - top.y);
        float x = (float)nearest_side(top.x + share * ((double)bottom.x - top.x), view.left, view.right);
        if (x != at.x) {
            *next++ = at;
            at.x = x;
            *next++ = at;
        }
        at.y += step;
    }
    *next++ = at;
    *next++ = end;
    out->points.count = (size_t)(next - out->points.items);
    return true;
}

void emit_crisp_outline(emitter *e, const place *p, const outline *shape, bool even_odd, brush b) {
    if (!shape) return;
    polyline *stairs = &e->flat;
    polyline_clear(stairs);
    for (uint32_t i = 0; i + 1 < shape->count; i++) {
        if (!has_edge(shape, i)) continue;
        point from = device_point(p, shape, i), to = device_point(p, shape, i + 1);
        bool opens = i == 0 || !has_edge(shape, i - 1), closes = !has_edge(shape, i + 1);
        if (!emitter_check(e, (!opens || array_push(&stairs->points, corner_near(from, p->view))) &&
                                  add_staircase(stairs, from, to, p->view) &&
                                  (!closes || polyline_end_polygon(stairs))))
            return;
        if (stairs->points.count > 2 * MOST_STEPS) {
            emit_outline(e, p, shape, even_odd, b);
            return;
        }
    }
    place on_device = *p;
    on_device.to_device = MATRIX_IDENTITY;
    emit_outline(e, &on_device, shelve_outline(e, NO_SHELF, polyline_of(stairs)), even_odd, b);
}
