// A path's curves as functions of t in 0..1, for the code that bounds and flattens them.
#pragma once

#include <lilt/limits.h>

#include "path/path.h"
#include "path/vector.h"

// start + t (linear + t (square + t cube)). A quadratic has no cube.
typedef struct {
    vector start, linear, square, cube;
} cubic;

// center + first cos(t sweep) + second sin(t sweep), with a sweep of 0..2 pi. An affine transform keeps this form.
typedef struct {
    vector center, first, second;
    double sweep;
} arc;

static inline cubic cubic_of_controls(vector from, vector first, vector second, vector to) {
    return (cubic){from, 3 * (first - from), 3 * ((second - first) - (first - from)), to - from - 3 * (second - first)};
}

static inline cubic cubic_of_control(vector from, vector control, vector to) {
    return (cubic){from, 2 * (control - from), (to - control) - (control - from), {0, 0}};
}

static inline vector cubic_at(const cubic *c, double t) {
    return c->start + t * (c->linear + t * (c->square + t * c->cube));
}

static inline vector cubic_velocity(const cubic *c, double t) {
    return c->linear + t * (2 * c->square + 3 * t * c->cube);
}

// From the centre to the point at the angle whose cosine and sine `turn` holds.
static inline vector arc_radius(const arc *a, vector turn) {
    return a->first * turn[X] + a->second * turn[Y];
}

// Chords over equal steps of t lie inside a curve, on average by a twelfth of its acceleration times the step squared.
// Moving the points between them outwards by this share of the acceleration gives that area back, and about halves the
// error. The ends stay where they are.
static inline double curve_lift(int steps) {
    return steps > 1 ? 1 / (12.0 * steps * (steps - 1)) : 0;
}

// How many such steps a curve needs, given the most that it accelerates across its direction. A single chord has no
// point to lift, and so is held to a third of the tolerance.
static inline int curve_steps(double acceleration, double tolerance, int most) {
    if (acceleration <= tolerance * (8.0 / 3)) return 1;
    return ceil_int(min_double(0.5 + sqrt(0.25 + acceleration * (1 / (12 * tolerance))), most));
}

// The most steps that each of `count` curves may take. It binds only at scales where floats no longer tell the points
// apart, or the result would not fit in memory.
static inline int curve_most_steps(size_t count) {
    return (int)clamp_double(LILT_MAX_PATH_POINTS / ((double)count + 1), 4, 8192);
}

// The arc that an arc verb's points describe. False if SVG draws it as a straight line.
bool arc_resolve(point from, const point *parameters, arc *result);
// Rewrites an arc verb's points.
void arc_transform(point *parameters, matrix transform);
