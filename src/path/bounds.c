// Tight bounds: the ends of the segments, and the places where a curve turns back along x or y.
#include "path/curve.h"

static rect include_cubic_at(rect bounds, const cubic *c, double t) {
    return t > 0 && t < 1 ? rect_include(bounds, point_of(cubic_at(c, t))) : bounds;
}

static rect include_cubic(rect bounds, cubic curve) {
    for (int axis = X; axis <= Y; axis++) {
        // The roots of a t^2 + 2 b t + c, in the form that stays accurate as `a` goes to 0.
        double a = 3 * curve.cube[axis], b = curve.square[axis], c = curve.linear[axis];
        double discriminant = b * b - a * c;
        if (discriminant < 0) continue;
        double q = -(b + copysign(sqrt(discriminant), b));
        if (a != 0) bounds = include_cubic_at(bounds, &curve, q / a);
        if (q != 0) bounds = include_cubic_at(bounds, &curve, c / q);
    }
    return bounds;
}

static rect include_arc(rect bounds, arc curve, matrix transform) {
    curve.center = vector_transform(transform, curve.center) + (vector){transform.e, transform.f};
    curve.first = vector_transform(transform, curve.first);
    curve.second = vector_transform(transform, curve.second);
    for (int axis = X; axis <= Y; axis++) {
        vector turn = vector_unit((vector){curve.first[axis], curve.second[axis]});
        if (vector_is_zero(turn)) continue;
        double angle = atan2(turn[Y], turn[X]);
        vector radius = arc_radius(&curve, turn);
        if ((angle < 0 ? angle + 2 * PI : angle) < curve.sweep)
            bounds = rect_include(bounds, point_of(curve.center + radius));
        if (angle + PI < curve.sweep) bounds = rect_include(bounds, point_of(curve.center - radius));
    }
    return bounds;
}

// `bounds` already holds both ends, and the curve lies within the hull of those and its controls.
static rect include_bezier(rect bounds, path_verb verb, const point *points, matrix transform, point from, point to) {
    point first = matrix_apply(transform, points[0]);
    point second = verb == VERB_CUBIC ? matrix_apply(transform, points[1]) : first;
    if (rect_equal(bounds, rect_include(rect_include(bounds, first), second))) return bounds;
    return include_cubic(bounds,
                         verb == VERB_CUBIC
                             ? cubic_of_controls(vector_of(from), vector_of(first), vector_of(second), vector_of(to))
                             : cubic_of_control(vector_of(from), vector_of(first), vector_of(to)));
}

rect path_transformed_bounds(path_view path, matrix transform) {
    rect bounds = RECT_NONE;
    point from = {0, 0};
    const point *points = path.points;
    for (size_t i = 0; i < path.verb_count; i++) {
        path_verb verb = path.verbs[i];
        size_t count = verb_point_count(verb);
        point to = verb == VERB_CLOSE ? from : matrix_apply(transform, points[count - 1]);
        if (verb != VERB_MOVE || (i + 1 < path.verb_count && path.verbs[i + 1] != VERB_MOVE))
            bounds = rect_include(bounds, to);

        arc curve;
        if (verb == VERB_QUAD || verb == VERB_CUBIC) bounds = include_bezier(bounds, verb, points, transform, from, to);
        if (verb == VERB_ARC && arc_resolve(points[-1], points, &curve)) bounds = include_arc(bounds, curve, transform);
        points += count;
        from = to;
    }
    return bounds;
}

rect path_bounds(path_view path) {
    return path_transformed_bounds(path, MATRIX_IDENTITY);
}
