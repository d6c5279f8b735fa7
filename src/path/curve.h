// A path's curves as functions of t in 0..1, for the code that bounds and flattens them.
#pragma once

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

// The arc that an arc verb's points describe. False if SVG draws it as a straight line.
bool arc_resolve(point from, const point *parameters, arc *result);
// Rewrites an arc verb's points.
void arc_transform(point *parameters, matrix transform);
