// How the steps of this folder write a polyline: reserve, append without checks, and end each contour.
#pragma once

#include "path/polyline.h"

// Larger coordinates and widths are cut to this, so that no outline or length overflows a float.
#define FARTHEST_COORDINATE 1e30f

static inline point point_in_range(point p) {
    return (point){clamp_float(p.x, -FARTHEST_COORDINATE, FARTHEST_COORDINATE),
                   clamp_float(p.y, -FARTHEST_COORDINATE, FARTHEST_COORDINATE)};
}

// Room for more points, their flags and, if `measured`, their lengths. Until the contour ends, only `points` is
// counted.
static inline bool polyline_reserve(polyline *line, size_t more, bool measured) {
    size_t total = line->points.count + more;
    return array_reserve(&line->points, total) && array_reserve(&line->smooth, total) &&
           (!measured || array_reserve(&line->lengths, total));
}

// Makes a contour of the points since the last one.
static inline bool polyline_end_contour(polyline *line, point direction, bool closed, bool measured) {
    size_t first = line->smooth.count, total = line->points.count;
    if (total > UINT32_MAX) return false;
    line->smooth.count = total;
    line->lengths.count = measured ? total : 0;
    return array_push(&line->contours, (contour){(uint32_t)first, (uint32_t)(total - first), direction, closed, false});
}

// The same for a polygon whose points were written alone: repeats the first, and makes each a corner.
bool polyline_end_polygon(polyline *line);

// Appends the corners of a run of lines that start at the last point written, less those that the tolerance can spare.
// Needs room for them all. With `options.measure`, moves *distance along the whole run.
void polyline_add_simplified(polyline *line, const point *corners, size_t count, flatten_options options,
                             double *distance);
