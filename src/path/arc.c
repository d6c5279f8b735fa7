// SVG's elliptical arcs, from their end points to their centres. The work is done where the ellipse is a unit circle.
#include <float.h>

#include "path/curve.h"

// From the unit circle to the ellipse about the origin.
static matrix ellipse_shape(const point *parameters) {
    matrix scaling = matrix_scaling(fabsf(parameters[ARC_RADII].x), fabsf(parameters[ARC_RADII].y));
    float degrees = parameters[ARC_ROTATION].x;
    return degrees == 0 ? scaling : matrix_multiply(matrix_rotation(degrees), scaling);
}

bool arc_resolve(point from, const point *parameters, arc *result) {
    matrix shape = ellipse_shape(parameters), to_circle;
    if (!matrix_invert(shape, &to_circle)) return false;
    vector start = vector_of(from), end = vector_of(parameters[ARC_END]);
    vector half_chord = vector_transform(to_circle, (end - start) / 2);
    double sine = vector_length(half_chord);
    if (!(sine > 0 && isfinite(sine))) return false;

    // Radii that are too small grow until the arc is half the ellipse. Near that size the centre moves by the square
    // root of any error, so an arc that misses it only by the rounding of its ends is a half too.
    const double most_rounding = 1e-4;
    double rounding = FLT_EPSILON * sine * (vector_length(start) + vector_length(end)) / vector_length(end - start);
    bool half = sine >= 1 - min_double(rounding, most_rounding);
    double cosine = half ? 0 : sqrt(1 - sine * sine);
    bool large = parameters[ARC_FLAGS].x >= 0.5f, clockwise = parameters[ARC_FLAGS].y >= 0.5f;

    vector to_center = half_chord + vector_left(half_chord) * ((large == clockwise ? cosine : -cosine) / sine);
    double small_sweep = half ? PI : 2 * asin(sine);
    result->first = vector_transform(shape, -to_center);
    result->second = vector_transform(shape, vector_left(clockwise ? to_center : -to_center));
    result->center = start - result->first;
    result->sweep = large ? 2 * PI - small_sweep : small_sweep;
    return true;
}

void arc_transform(point *parameters, matrix transform) {
    parameters[ARC_END] = matrix_apply(transform, parameters[ARC_END]);
    if (transform.a == 1 && transform.b == 0 && transform.c == 0 && transform.d == 1) return;

    // The new radii are the singular values of the transformed shape.
    matrix m = matrix_multiply(transform, ellipse_shape(parameters));
    double major = matrix_largest_scale(m), determinant = m.a * m.d - m.b * m.c;
    double angle = atan2(2 * (m.a * m.b + m.c * m.d), m.a * m.a + m.c * m.c - m.b * m.b - m.d * m.d) / 2;
    parameters[ARC_RADII] = (point){(float)major, major > 0 ? (float)(fabs(determinant) / major) : 0};
    parameters[ARC_ROTATION].x = (float)(angle / radians(1));
    if (determinant < 0) parameters[ARC_FLAGS].y = parameters[ARC_FLAGS].y < 0.5f;
}
