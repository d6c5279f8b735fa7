// From curves to chords. Each curve is cut into equal steps of t, counted from how hard it bends, so that the result
// needs no simplifying; curve.h says how the chords keep the curve's area.
//
// A stroke is as near to the true one as its centre line is, except where it shows the line's direction: at a flat cap
// or a pointed corner. There the steps are halved towards the curve's end until the last chord faces the right way.
#include <string.h>

#include "path/curve.h"
#include "path/writer.h"

enum { MOST_HALVINGS = 12 };

typedef struct {
    polyline *out;
    flatten_options options;
    int most_steps;
    double distance; // along the contour, if measuring
    point position;  // where the last segment ended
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

// Equal steps of t, of which the first and the last are halved some times towards the curve's ends.
typedef struct {
    int steps, first_halvings, last_halvings;
} division;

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

static double arc_largest_radius(const arc *a) {
    return matrix_largest_scale((matrix){a->first[X], a->first[Y], a->second[X], a->second[Y], 0, 0});
}

// False for a segment that is straight, which then has only its end and its directions.
static inline bool read_curve(path_verb verb, point from, const point *points, curve *c) {
    c->is_arc = verb == VERB_ARC;
    c->end = point_in_range(points[verb_point_count(verb) - 1]);
    vector start = vector_of(from), end = vector_of(c->end);
    c->leaving = c->arriving = end - start;
    if (verb == VERB_LINE) return false;
    if (c->is_arc) {
        if (!arc_resolve(from, points, &c->arc) || !(arc_largest_radius(&c->arc) <= FARTHEST_COORDINATE)) return false;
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

// Vast unless `leg` leads along `chord`, and NaN if it has no length.
static inline double slope_from(vector chord, vector leg) {
    double along = dot(chord, leg), across = fabs(cross(chord, leg));
    return (across + (fabs(along) - along)) / max_double(along, 0);
}

// The most that a cubic accelerates across its direction. Speeding up along it moves no chord off the curve, and
// nearly straight curves with uneven handles, which do little else, are common.
static inline double cubic_bend(const cubic *c) {
    vector at_start = 2 * c->square, at_end = at_start + 6 * c->cube;
    double whole = sqrt(max_double(dot(at_start, at_start), dot(at_end, at_end)));

    // The velocity stays within the hull of these three; if they all lead along the chord, so does the curve.
    vector chord = c->linear + c->square + c->cube;
    vector first = c->linear, second = c->linear + c->square, third = cubic_velocity(c, 1);
    double slope = max_double(slope_from(chord, first),
                              max_double(slope_from(chord, second), max_double(slope_from(chord, third), 0)));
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
        bend = c->arc.sweep * c->arc.sweep * arc_largest_radius(&c->arc);
        least = c->arc.sweep / 2; // however small, a full turn is no flatter than a square
    } else {
        bend = cubic_bend(&c->cubic);
    }
    if (f->options.measure) {
        // A trim or a dash can end anywhere, so lifting must not slide points far along, and any chord may carry a cap.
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

// The lifted points between the ends.
static inline void write_steps(point *points, const curve *c, int steps) {
    double step = 1.0 / steps, lift = curve_lift(steps);
    if (c->is_arc) {
        vector rotation = vector_at_angle(c->arc.sweep * step), turn = {1 + lift * c->arc.sweep * c->arc.sweep, 0};
        for (int i = 1; i < steps; i++) {
            turn = vector_rotate(turn, rotation);
            *points++ = point_of(c->arc.center + arc_radius(&c->arc, turn));
        }
        return;
    }
    cubic lifted = c->cubic;
    lifted.start -= 2 * lift * lifted.square;
    lifted.linear -= 6 * lift * lifted.cube;
    for (int i = 1; i < steps; i++) *points++ = point_of(cubic_at(&lifted, i * step));
}

static inline int chord_count(division d) {
    return d.first_halvings + d.steps + d.last_halvings;
}

// The t at which a chord ends.
static inline double chord_end(division d, int chord) {
    int step = chord - d.first_halvings + 1;
    if (step < 1) return 1.0 / (d.steps << (1 - step));
    if (step < d.steps) return (double)step / d.steps;
    return chord + 1 < chord_count(d) ? 1 - 1.0 / (d.steps << (step - d.steps + 1)) : 1;
}

static inline void write_points(point *points, const curve *c, division d) {
    int last = chord_count(d) - 1;
    for (int i = 0; i < d.first_halvings; i++) points[i] = point_of(curve_at(c, chord_end(d, i)));
    write_steps(points + d.first_halvings, c, d.steps);
    for (int i = last - d.last_halvings; i < last; i++) points[i] = point_of(curve_at(c, chord_end(d, i)));
    points[last] = c->end;
}

// Returns the distance at the curve's end.
static double write_lengths(float *lengths, const curve *c, division d, double distance) {
    double t = 0;
    for (int i = 0; i < chord_count(d); i++) {
        double next = chord_end(d, i);
        distance += curve_length(c, t, next);
        lengths[i] = (float)distance;
        t = next;
    }
    return distance;
}

// Counts in the points that were written after the last one, but for any that rounded to the one before.
static inline void keep_distinct(polyline *out, int written, bool measured) {
    point *points = out->points.items;
    size_t count = out->points.count, end = count + (size_t)written;
    while (count < end && !point_equal(points[count], points[count - 1])) count++;
    for (size_t i = count; i < end; i++) {
        if (point_equal(points[i], points[count - 1])) continue;
        if (measured) out->lengths.items[count] = out->lengths.items[i];
        points[count++] = points[i];
    }
    out->points.count = count;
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
    division d = {.steps = count_steps(f, c)};
    bool smooth_end = false;
    if (f->options.stroke_width > 0) {
        smooth_end = ends_smoothly(c, next_verb, next_points);
        if (!starts_smoothly(f, c)) d.first_halvings = count_halvings(f, c, 0, 1.0 / d.steps, c->leaving);
        if (!smooth_end) d.last_halvings = count_halvings(f, c, 1, -1.0 / d.steps, c->arriving);
    }
    polyline *out = f->out;
    size_t first = out->points.count;
    if (!polyline_reserve(out, (size_t)chord_count(d), f->options.measure)) return false;
    write_points(out->points.items + first, c, d);
    if (f->options.measure) f->distance = write_lengths(out->lengths.items + first, c, d, f->distance);
    memset(out->smooth.items + first, true, (size_t)chord_count(d));
    keep_distinct(out, chord_count(d), f->options.measure);
    if (out->points.count > first) out->smooth.items[out->points.count - 1] = smooth_end;
    f->position = c->end;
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
    size_t first = f->out->points.count++;
    f->out->points.items[first] = f->position = start;
    f->out->smooth.items[first] = false;
    if (f->options.measure) f->distance = f->out->lengths.items[first] = 0;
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
