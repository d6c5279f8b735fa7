#include "path/cutter.h"

#include <string.h>

#include "path/vector.h"
#include "path/writer.h"

cutter cutter_of(polyline *out, polyline_view line, size_t contour_index, double finest) {
    const double rounding = 4e-6, share_of_finest = 1e-3;
    contour shape = line.contours[contour_index];
    const point *points = line.points + shape.first;
    double length = contour_length(line, contour_index);
    double magnitude = length + fabsf(points[0].x) + fabsf(points[0].y);
    return (cutter){.out = out,
                    .shape = shape,
                    .points = points,
                    .smooth = line.smooth + shape.first,
                    .lengths = line.lengths + shape.first,
                    .length = length,
                    .snap = min_double(rounding * magnitude, share_of_finest * finest)};
}

static inline point point_along(const cutter *c, uint32_t segment, double distance) {
    double start = c->lengths[segment], end = c->lengths[segment + 1];
    if (end - distance <= c->snap) return c->points[segment + 1];
    if (distance - start <= c->snap) return c->points[segment];
    vector from = vector_of(c->points[segment]), to = vector_of(c->points[segment + 1]);
    return point_of(from + (to - from) * ((distance - start) / (end - start)));
}

static inline void put(polyline *out, point p, bool smooth, double distance) {
    size_t i = out->points.count;
    if (i > out->smooth.count && point_equal(p, out->points.items[i - 1])) return;
    out->points.items[i] = p;
    out->lengths.items[i] = (float)distance;
    out->smooth.items[i] = smooth;
    out->points.count = i + 1;
}

bool cutter_take(cutter *c, double from, double to, bool continues) {
    if (c->shape.count == 1) return continues || cutter_take_all(c);
    uint32_t first = from < c->lengths[c->segment] ? 0 : c->segment, final = c->shape.count - 2;
    while (first < final && c->lengths[first + 1] <= from + c->snap) first++;
    uint32_t last = first;
    while (last < final && c->lengths[last + 1] < to - c->snap) last++;
    c->segment = last;

    polyline *out = c->out;
    if (!polyline_reserve(out, last - first + 2, true)) return false;
    double origin = from;
    if (continues) {
        out->smooth.count = out->contours.items[--out->contours.count].first;
        origin -= out->lengths.items[out->points.count - 1];
    }
    put(out, point_along(c, first, from), c->smooth[first], from - origin);
    for (uint32_t i = first + 1; i <= last; i++) put(out, c->points[i], c->smooth[i], c->lengths[i] - origin);
    put(out, point_along(c, last, to), c->smooth[last + 1], to - origin);
    return polyline_end_contour(out, point_of(vector_of(c->points[last + 1]) - vector_of(c->points[last])), false,
                                true);
}

bool cutter_take_all(cutter *c) {
    polyline *out = c->out;
    size_t first = out->points.count, count = c->shape.count;
    if (!polyline_reserve(out, count, true)) return false;
    memcpy(out->points.items + first, c->points, count * sizeof *c->points);
    memcpy(out->smooth.items + first, c->smooth, count * sizeof *c->smooth);
    memcpy(out->lengths.items + first, c->lengths, count * sizeof *c->lengths);
    out->points.count += count;
    return polyline_end_contour(out, c->shape.direction, c->shape.closed, true);
}
