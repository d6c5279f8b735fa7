// The arithmetic of this folder: an x and a y in one register, with C's own operators. They are doubles, in which no
// product of two coordinates overflows or vanishes, and cost no more than floats do.
#pragma once

#include "base/matrix.h"

typedef double vector __attribute__((vector_size(2 * sizeof(double))));
enum { X, Y };

static inline vector vector_of(point p) {
    return (vector){p.x, p.y};
}

static inline point point_of(vector v) {
    return (point){(float)v[X], (float)v[Y]};
}

static inline bool point_equal(point a, point b) {
    return (a.x == b.x) & (a.y == b.y); // one branch, and a rare one
}

static inline double dot(vector a, vector b) {
    return a[X] * b[X] + a[Y] * b[Y];
}

// Positive if `b` points clockwise of `a`.
static inline double cross(vector a, vector b) {
    return a[X] * b[Y] - a[Y] * b[X];
}

static inline bool vector_is_zero(vector v) {
    return v[X] == 0 && v[Y] == 0;
}

static inline double vector_length(vector v) {
    return sqrt(dot(v, v));
}

// Zero stays zero.
static inline vector vector_unit(vector v) {
    return vector_is_zero(v) ? v : v / vector_length(v);
}

// A quarter turn anticlockwise.
static inline vector vector_left(vector v) {
    return (vector){v[Y], -v[X]};
}

// Turns clockwise by the angle whose cosine and sine `turn` holds.
static inline vector vector_rotate(vector v, vector turn) {
    return v * turn[X] - vector_left(v) * turn[Y];
}

static inline vector vector_at_angle(double angle) {
    return (vector){cos(angle), sin(angle)};
}

// Leaves out the translation.
static inline vector vector_transform(matrix m, vector v) {
    return (vector){m.a, m.b} * v[X] + (vector){m.c, m.d} * v[Y];
}
