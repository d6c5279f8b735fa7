// Dropping the corners of a run of lines that the tolerance can spare, in one pass.
//
// A chord runs from the last corner kept to a candidate. Moving its end on to the next corner carries it away from all
// the corners that it stands for by no more than it leaves the candidate. Those distances add up, on each side, to a
// bound on the error; when one passes the tolerance, the candidate is kept. The bound is about twice the true error
// along a steady bend, which is where simplifying would otherwise eat into a shape.
#include <string.h>

#include "path/vector.h"
#include "path/writer.h"

// Runs this short are whole small shapes, with nothing to gain.
enum { SHORTEST_SIMPLIFIED_RUN = 8 };

// Up to 8% short.
static inline double rough_length(vector v) {
    double x = fabs(v[X]), y = fabs(v[Y]);
    return max_double(max_double(x, y), (x + y) * M_SQRT1_2);
}

// A horizontal or vertical edge may lie exactly between pixels, where any tilt would blur it.
static inline bool is_upright_edge(vector v, double tolerance) {
    return v[X] * v[Y] == 0 && fabs(v[X] + v[Y]) > tolerance;
}

// Whether the corner between `chord` and `step` can go. Adds to *error, the bounds on the left and on the right.
static inline bool can_drop(vector chord, vector step, double tolerance, double half_width, vector *error) {
    double area = cross(chord, step);
    if (area * area > tolerance * tolerance * dot(chord + step, chord + step)) return false; // most corners, quickly
    if (area != 0 && (is_upright_edge(chord, tolerance) || is_upright_edge(step, tolerance))) return false;

    double shorter = min_double(rough_length(chord), rough_length(step));
    if (dot(chord, step) > 0) {
        double distance = area / rough_length(chord + step);
        *error += (vector){fabs(distance) + distance, fabs(distance) - distance} / 2;
    } else {
        *error += shorter; // the path turns back, so the nearest point of the new chord may be an end
    }
    // A short edge swings further than it moves, and a stroke's corners swing with it.
    double allowed = half_width > 0 ? tolerance * min_double(shorter / half_width, 1) : tolerance;
    return max_double((*error)[0], (*error)[1]) <= allowed;
}

void polyline_add_simplified(polyline *line, const point *corners, size_t count, flatten_options options,
                             double *distance) {
    double tolerance = options.every_corner || count < SHORTEST_SIMPLIFIED_RUN ? 0 : options.tolerance;
    double along = *distance;
    point *points = line->points.items;
    size_t first = line->points.count, last = first - 1;
    point candidate = points[last];
    vector chord = {0, 0}, error = {0, 0};
    for (size_t i = 0; i < count; i++) {
        point next = point_in_range(corners[i]);
        if (point_equal(next, candidate)) continue;
        vector step = vector_of(next) - vector_of(candidate);
        if (last >= first && can_drop(chord, step, tolerance, options.stroke_width / 2, &error) &&
            !point_equal(next, points[last - 1])) {
            chord += step;
        } else {
            last++;
            chord = step;
            error = (vector){0, 0};
        }
        points[last] = candidate = next;
        if (options.measure) line->lengths.items[last] = (float)(along += vector_length(step));
    }
    memset(line->smooth.items + first, false, last + 1 - first);
    line->points.count = last + 1;
    *distance = along;
}
