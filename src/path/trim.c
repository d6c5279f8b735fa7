// Trimming: one window, in fractions of a length, laid over each contour in turn.
#include "path/cutter.h"

// 0.1f + 0.9f is meant to be 1; a window that missed the seam by so little would leave a dot on its other side.
static double snap_to_whole(double fraction, double snap) {
    double whole = round(fraction);
    return fabs(fraction - whole) <= snap ? whole : fraction;
}

// `from` is in 0..1 and `to` at most one turn later.
static bool trim_contour(cutter *c, double from, double to, bool full) {
    if (full && (from == 0 || !c->shape.closed)) return cutter_take_all(c);
    if (!cutter_take(c, from * c->length, min_double(to, 1) * c->length, false)) return false;
    if (to <= 1 || c->shape.count == 1) return true;
    if (!cutter_take(c, 0, (to - 1) * c->length, c->shape.closed)) return false;
    if (!full) return true;

    // Still closed, but it starts elsewhere, and so do its dashes.
    contour *ring = &c->out->contours.items[c->out->contours.count - 1];
    point *points = c->out->points.items + ring->first;
    points[ring->count - 1] = points[0];
    ring->closed = true;
    return true;
}

bool polyline_trim(polyline *out, polyline_view line, float start, float end, float offset) {
    const double rounding = 1e-6;
    polyline_clear(out);
    start = max_float(start, 0);
    double share = (double)min_float(end, 1) - start, snap = min_double(rounding, share / 4);
    if (!(share > 0)) return true;
    double from = snap_to_whole(start + (isfinite(offset) ? fmod(offset, 1) : 0), snap);
    from -= floor(from);
    double to = snap_to_whole(from + share, snap);

    for (size_t i = 0; i < line.contour_count; i++) {
        cutter c = cutter_of(out, line, i, share * contour_length(line, i));
        if (trim_contour(&c, from, to, share == 1)) continue;
        polyline_clear(out);
        return false;
    }
    return true;
}
