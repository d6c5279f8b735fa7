// From curves to chords. Each curve is cut into equal steps of t, counted from how hard it bends, so that the result
// needs no simplifying; curve.h says how the chords keep the curve's area.
//
// A stroke is as near to the true one as its centre line is, except where it shows the line's direction: at a flat cap
// or a pointed corner. There the steps are halved towards the curve's end until the last chord faces the right way.
#include "path/curve.h"
#include "path/writer.h"

enum { MOST_HALVINGS = 12 };

typedef struct {
    polyline *out;
    flatten_options options;
    int most_steps;
    double distance; // along the contour, if measuring
    point position;  // the last point written
} flattener;

// A curved segment, with the directions in which it leaves and arrives.
typedef struct {
    bool is_arc;
    union {
        cubic cubic;
        arc arc;
    };
    vector leaving, arriving;
    point end;
} curve;

static inline vector first_nonzero(vector a, vector b, vector c) {
    return !vector_is_zero(a) ? a : !vector_is_zero(b) ? b : c;
}

static vector curve_velocity(const curve *c, double t) {
    if (!c->is_arc) return cubic_velocity(&c->cubic, t);
    return arc_radius(&c->arc, -vector_left(vector_at_angle(t * c->arc.sweep))) * c->arc.sweep;
}

static vector curve_at(const curve *c, double t) {
    return c->is_arc ? c->arc.center + arc_radius(&c->arc, vector_at_angle(t * c->arc.sweep)) : cubic_at(&c->cubic, t);
}

// The length between two near values of t, by two-point Gaussian quadrature.
static double curve_length(const curve *c, double from, double to) {
    const double node = 0.28867513459481287; // 1 / sqrt(12)
    double span = to - from, middle = (from + to) / 2;
    return (vector_length(curve_velocity(c, middle - node * span)) +
            vector_length(curve_velocity(c, middle + node * span))) *
           (span / 2);
}

// False for a segment that is straight, which then has only its end and its directions.
static inline bool read_curve(path_verb verb, point from, const point *points, curve *c) {
    c->is_arc = verb == VERB_ARC;
    c->end = point_in_range(points[verb_point_count(verb) - 1]);
    vector start = vector_of(from), end = vector_of(c->end);
    c->leaving = c->arriving = end - start;
    if (verb == VERB_LINE) return false;
    if (c->is_arc) {
        if (!arc_resolve(from, points, &c->arc)) return false;
        c->leaving = c->arc.second;
        c->arriving = curve_velocity(c, 1);
        return true;
    }
    vector first = vector_of(point_in_range(points[0]));
    vector second = verb == VERB_CUBIC ? vector_of(point_in_range(points[1])) : first;
    c->cubic = verb == VERB_CUBIC ? cubic_of_controls(start, first, second, end) : cubic_of_control(start, first, end);
    c->leaving = first_nonzero(first - start, second - start, end - start);
    c->arriving = first_nonzero(end - second, end - first, end - start);
    return true;
}

// The most that a cubic accelerates across its direction. Speeding up along it moves no chord off the curve, and
// nearly straight curves with uneven handles, which do little else, are common.
static inline double cubic_bend(const cubic *c) {
    vector at_start = 2 * c->square, at_end = at_start + 6 * c->cube;
    double whole = sqrt(max_double(dot(at_start, at_start), dot(at_end, at_end)));

    // The velocity stays within the hull of these three; if they all lead along the chord, so does the curve.
    vector chord = c->linear + c->square + c->cube;
    vector legs[] = {c->linear, c->linear + c->square, cubic_velocity(c, 1)};
    double slope = 0;
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        double along = dot(chord, legs[i]), across = fabs(cross(chord, legs[i]));
        if (across > along) return whole;
        slope = max_double(across / along, slope); // passes over the 0 / 0 of a handle of no length
    }
    double across = max_double(fabs(cross(chord, at_start)), fabs(cross(chord, at_end)));
    double along = max_double(fabs(dot(chord, at_start)), fabs(dot(chord, at_end)));
    return min_double((across + along * slope) / vector_length(chord), whole);
}

// About how far the direction turns in all, in radians.
static double curve_turning(const curve *c) {
    if (c->is_arc) return c->arc.sweep;
    vector middle = vector_unit(curve_velocity(c, 0.5));
    return vector_length(middle - vector_unit(c->leaving)) + vector_length(vector_unit(c->arriving) - middle);
}

static inline int count_steps(const flattener *f, const curve *c) {
    double tolerance = f->options.tolerance, bend, least = 1;
    if (c->is_arc) {
        const arc *a = &c->arc;
        bend = a->sweep * a->sweep *
               matrix_largest_scale((matrix){a->first[X], a->first[Y], a->second[X], a->second[Y], 0, 0});
        least = a->sweep / 2; // however small, a full turn is no flatter than a square
    } else {
        bend = cubic_bend(&c->cubic);
    }
    if (f->options.measure) {
        // A trim or a dash can end anywhere: t must keep step with the distance, and any chord may carry a cap.
        if (!c->is_arc) bend = max_double(bend, vector_length(c->cubic.square) + vector_length(c->cubic.cube));
        if (f->options.stroke_width > 0)
            least = max_double(curve_turning(c) * f->options.stroke_width / (6 * tolerance), least);
    }
    return max_int(curve_steps(bend, tolerance, f->most_steps), ceil_int(min_double(least, f->most_steps)));
}

// Whether a stroke would show no corner between two directions.
static bool directions_agree(vector a, vector b) {
    const double most_slope = 0.02;
    return fabs(cross(a, b)) < most_slope * dot(a, b);
}

// How often the step next to one end (t is 0 or 1; `step` leads inwards) must be halved to face along `direction`.
static int count_halvings(const flattener *f, const curve *c, double t, double step, vector direction) {
    const double rounding = 0x1p-23, most_sine = 2 * f->options.tolerance / f->options.stroke_width;
    vector end = curve_at(c, t);
    direction = vector_unit(direction);
    int halvings = 0;
    for (; halvings < MOST_HALVINGS; halvings++, step /= 2) {
        vector chord = (curve_at(c, t + step) - end) * copysign(1, step);
        double length = vector_length(chord);
        double miss = dot(chord, direction) > 0 ? fabs(cross(chord, direction)) : length;
        // A chord whose miss is lost in the rounding of its ends cannot be bettered.
        if (miss <= most_sine * length || miss <= 4 * rounding * vector_length(end)) break;
    }
    return halvings;
}

static inline void add_point(flattener *f, point p, bool smooth) {
    polyline *out = f->out;
    if (point_equal(p, f->position)) return;
    size_t i = out->points.count++;
    out->points.items[i] = f->position = p;
    out->smooth.items[i] = smooth;
    if (f->options.measure) out->lengths.items[i] = (float)f->distance;
}

// Moves *t on to `next`, where the curve is at `p`.
static inline void step_to(flattener *f, const curve *c, double *t, double next, vector p) {
    if (f->options.measure) f->distance += curve_length(c, *t, next);
    *t = next;
    add_point(f, point_of(p), true);
}

// The lifted points between the ends.
static inline void add_steps(flattener *f, const curve *c, double *t, int steps) {
    double step = 1.0 / steps, lift = curve_lift(steps);
    if (c->is_arc) {
        vector rotation = vector_at_angle(c->arc.sweep * step), turn = {1 + lift * c->arc.sweep * c->arc.sweep, 0};
        for (int i = 1; i < steps; i++) {
            turn = vector_rotate(turn, rotation);
            step_to(f, c, t, i * step, vector_of(point_in_range(point_of(c->arc.center + arc_radius(&c->arc, turn)))));
        }
        return;
    }
    cubic lifted = c->cubic;
    lifted.start -= 2 * lift * lifted.square;
    lifted.linear -= 6 * lift * lifted.cube;
    for (int i = 1; i < steps; i++) step_to(f, c, t, i * step, cubic_at(&lifted, i * step));
}

// Whether the curve carries on from what was written before it, with no corner; marks their meeting point if so.
static bool starts_smoothly(const flattener *f, const curve *c) {
    polyline *out = f->out;
    size_t last = out->points.count - 1;
    if (last > out->smooth.count && !out->smooth.items[last])
        out->smooth.items[last] =
            directions_agree(vector_of(f->position) - vector_of(out->points.items[last - 1]), c->leaving);
    return out->smooth.items[last];
}

static bool ends_smoothly(const curve *c, path_verb next_verb, const point *next_points) {
    if (next_verb == VERB_MOVE || next_verb == VERB_CLOSE) return false;
    curve next;
    read_curve(next_verb, c->end, next_points, &next);
    return directions_agree(c->arriving, next.leaving);
}

static bool add_curve(flattener *f, const curve *c, path_verb next_verb, const point *next_points) {
    int steps = count_steps(f, c), first_halvings = 0, last_halvings = 0;
    bool smooth_end = false;
    if (f->options.stroke_width > 0) {
        smooth_end = ends_smoothly(c, next_verb, next_points);
        if (!starts_smoothly(f, c)) first_halvings = count_halvings(f, c, 0, 1.0 / steps, c->leaving);
        if (!smooth_end) last_halvings = count_halvings(f, c, 1, -1.0 / steps, c->arriving);
    }
    if (!polyline_reserve(f->out, (size_t)steps + first_halvings + last_halvings, f->options.measure)) return false;

    double t = 0;
    for (int i = first_halvings; i > 0; i--) {
        double next = 1.0 / (steps << i);
        step_to(f, c, &t, next, vector_of(point_in_range(point_of(curve_at(c, next)))));
    }
    add_steps(f, c, &t, steps);
    for (int i = 1; i <= last_halvings; i++) {
        double next = 1 - 1.0 / (steps << i);
        step_to(f, c, &t, next, vector_of(point_in_range(point_of(curve_at(c, next)))));
    }
    step_to(f, c, &t, 1, vector_of(c->end));
    f->out->smooth.items[f->out->points.count - 1] = smooth_end;
    return true;
}

static bool add_lines(flattener *f, const point *corners, size_t count) {
    if (!polyline_reserve(f->out, count, f->options.measure)) return false;
    polyline_add_simplified(f->out, corners, count, f->options, &f->distance);
    f->position = f->out->points.items[f->out->points.count - 1];
    return true;
}

// Flattens the segments at the front of *rest, up to a move or a close, and takes them off it.
static bool add_segments(flattener *f, path_view *rest) {
    const uint8_t *verb = rest->verbs, *end = verb + rest->verb_count;
    const point *points = rest->points;
    bool ok = true;
    while (ok && verb < end && *verb != VERB_MOVE && *verb != VERB_CLOSE) {
        const point *first = points;
        if (*verb == VERB_LINE) {
            for (; verb < end && *verb == VERB_LINE; verb++) points++;
            ok = add_lines(f, first, (size_t)(points - first));
            continue;
        }
        curve c;
        bool curved = read_curve(*verb, f->position, first, &c);
        points += verb_point_count(*verb++);
        ok = curved ? add_curve(f, &c, verb < end ? *verb : VERB_MOVE, points) : add_lines(f, &c.end, 1);
    }
    *rest = (path_view){.verbs = verb, .points = points, .verb_count = (size_t)(end - verb)};
    return ok;
}

// The same for a whole contour. A move that nothing follows gives none.
static bool add_contour(flattener *f, path_view *rest) {
    point start = point_in_range(*rest->points++);
    rest->verbs++;
    if (--rest->verb_count == 0 || *rest->verbs == VERB_MOVE) return true;

    if (!polyline_reserve(f->out, 1, f->options.measure)) return false;
    f->distance = 0;
    f->position = (point){NAN, NAN};
    add_point(f, start, false);
    if (!add_segments(f, rest)) return false;

    bool closed = rest->verb_count > 0 && *rest->verbs == VERB_CLOSE;
    if (closed && !add_lines(f, &start, 1)) return false;
    rest->verbs += closed;
    rest->verb_count -= closed;
    return polyline_end_contour(f->out, (point){0, 0}, closed, f->options.measure);
}

bool polyline_flatten(polyline *out, path_view path, flatten_options options) {
    polyline_clear(out);
    flattener f = {.out = out, .options = options, .most_steps = curve_most_steps(path.verb_count)};
    bool ok = polyline_reserve(out, path.point_count, options.measure);
    while (ok && path.verb_count > 0) ok = add_contour(&f, &path);
    if (!ok) polyline_clear(out);
    return ok;
}
