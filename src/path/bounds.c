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

static rect include_arc(rect bounds, arc curve) {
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

// `points[-1]` is where it starts.
static inline rect include_bezier(rect bounds, path_verb verb, const point *points) {
    size_t count = verb_point_count(verb);
    point first = points[0], second = points[count - 2];
    if (rect_contains(bounds, rect_include(rect_include(RECT_NONE, first), second))) return bounds;
    vector from = vector_of(points[-1]), to = vector_of(points[count - 1]);
    return include_cubic(bounds, verb == VERB_CUBIC ? cubic_of_controls(from, vector_of(first), vector_of(second), to)
                                                    : cubic_of_control(from, vector_of(first), to));
}

// The ends come first: a curve lies within the hull of its ends and controls, so most then need no solving.
rect path_bounds(path_view path) {
    rect bounds = RECT_NONE;
    bool curved = false;
    for (size_t i = 0, used = 0; i < path.verb_count; i++) {
        path_verb verb = path.verbs[i];
        used += verb_point_count(verb);
        curved |= verb_point_count(verb) > 1;
        if (verb != VERB_MOVE || (i + 1 < path.verb_count && path.verbs[i + 1] != VERB_MOVE))
            bounds = rect_include(bounds, path.points[used - 1]);
    }
    const point *points = path.points;
    for (size_t i = 0; curved && i < path.verb_count; points += verb_point_count(path.verbs[i++])) {
        path_verb verb = path.verbs[i];
        arc curve;
        if (verb == VERB_QUAD || verb == VERB_CUBIC) bounds = include_bezier(bounds, verb, points);
        if (verb == VERB_ARC && arc_resolve(points[-1], points, &curve)) bounds = include_arc(bounds, curve);
    }
    return bounds;
}
