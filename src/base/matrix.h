// Affine transforms, as in SVG: x' = a x + c y + e, y' = b x + d y + f. Doubles, so that a list scrolled by a million
// pixels still lands on the right fraction of one.
#pragma once

#include "base/rect.h"

typedef struct {
    double a, b, c, d, e, f;
} matrix;

#define MATRIX_IDENTITY ((matrix){1, 0, 0, 1, 0, 0})

static inline matrix matrix_translation(double x, double y) {
    return (matrix){1, 0, 0, 1, x, y};
}

static inline matrix matrix_scaling(double x, double y) {
    return (matrix){x, 0, 0, y, 0, 0};
}

// Clockwise, and exact at multiples of 90 degrees.
matrix matrix_rotation(double degrees);

// Applies `inner` first.
static inline matrix matrix_multiply(matrix outer, matrix inner) {
    return (matrix){outer.a * inner.a + outer.c * inner.b,           outer.b * inner.a + outer.d * inner.b,
                    outer.a * inner.c + outer.c * inner.d,           outer.b * inner.c + outer.d * inner.d,
                    outer.a * inner.e + outer.c * inner.f + outer.e, outer.b * inner.e + outer.d * inner.f + outer.f};
}

static inline point matrix_apply(matrix m, point p) {
    return (point){(float)(m.a * p.x + m.c * p.y + m.e), (float)(m.b * p.x + m.d * p.y + m.f)};
}

// The bounds of the transformed rectangle.
static inline rect matrix_apply_rect(matrix m, rect r) {
    if (rect_is_none(r)) return RECT_NONE;
    double al = m.a * r.left, ar = m.a * r.right, ct = m.c * r.top, cb = m.c * r.bottom;
    double bl = m.b * r.left, br = m.b * r.right, dt = m.d * r.top, db = m.d * r.bottom;
    return (rect){
        (float)(min_double(al, ar) + min_double(ct, cb) + m.e), (float)(min_double(bl, br) + min_double(dt, db) + m.f),
        (float)(max_double(al, ar) + max_double(ct, cb) + m.e), (float)(max_double(bl, br) + max_double(dt, db) + m.f)};
}

// False, with `inverse` untouched, if the matrix flattens the plane.
bool matrix_invert(matrix m, matrix *inverse);

static inline double matrix_largest_scale_squared(matrix m) {
    double across = m.a * m.a + m.b * m.b, down = m.c * m.c + m.d * m.d, skew = m.a * m.c + m.b * m.d;
    double half_difference = (across - down) / 2;
    return (across + down) / 2 + sqrt(half_difference * half_difference + skew * skew);
}

// The most that the matrix lengthens any vector.
static inline double matrix_largest_scale(matrix m) {
    return sqrt(matrix_largest_scale_squared(m));
}

// The least, of a matrix that is not zero.
static inline double matrix_smallest_scale(matrix m) {
    return fabs(m.a * m.d - m.b * m.c) / matrix_largest_scale(m);
}
