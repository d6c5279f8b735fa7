// From a centre line to the outline of its stroke, both sides in one walk.
//
// The stroke is a rectangle for each segment and a wedge for each join, all wound the same way, and the outline is
// their sum: on the inside of a turn it goes from one rectangle to the centre line and out to the next. That is right
// however wide the pen and tight the turn, but it overlaps itself, which costs points and darkens the pixels at the
// crossing. So wherever both segments are long enough, the inside takes the single point where the two edges meet
// instead.
#include "path/curve.h"
#include "path/writer.h"

enum { LEFT, RIGHT };
enum { BATCH = 32 }; // joins

// Longer miters are bevelled whatever the pen's limit, which keeps the outline within the range of a float.
#define LONGEST_MITER 1e5f

typedef struct {
    polyline *out;
    point_array *sides[2]; // the left goes straight into the result; the right is reversed into it later
    stroke_pen pen;
    double radius, tolerance;
    // A join whose turn has at least this cosine is one point on the outside: at a corner, and inside a curve.
    double pointed_cosine[2];
    vector round_step; // the turn that one point of a round join can stand for
    size_t most_join_points;
    int cap_steps;
    vector cap_step;
    double cap_radius;
} stroker;

typedef struct {
    vector direction; // of unit length
    double length;
    double taken; // what the join at its start may cut off an edge: the right one, or if negative the left
} segment;

// How two segments meet.
typedef struct {
    vector miter;    // from the join to where the left edges cross; the right ones cross opposite
    bool clockwise;  // so the left is the outside
    bool pointed;    // the outside is that one point
    bool edges_meet; // and so is the inside
} join;

static inline segment segment_between(point from, point to) {
    vector span = vector_of(to) - vector_of(from);
    double length = vector_length(span);
    return (segment){span / length, length, 0};
}

static inline void put(point_array *side, vector p) {
    side->items[side->count++] = point_of(p);
}

static inline bool reserve_sides(const stroker *s, size_t more) {
    return array_reserve(s->sides[LEFT], s->sides[LEFT]->count + more) &&
           array_reserve(s->sides[RIGHT], s->sides[RIGHT]->count + more);
}

// A polygon round the arc: its first and last edges carry on the segments' own, so they need no points of their own.
static void put_round_join(const stroker *s, point_array *side, vector at, vector from, vector to, double sign) {
    vector step = {s->round_step[X], s->round_step[Y] * sign};
    for (size_t room = s->most_join_points; room > 1 && dot(from, to) < step[X]; room--) {
        vector next = vector_rotate(from, step);
        put(side, at + (from + next) * (s->radius / (1 + step[X])));
        from = next;
    }
    put(side, at + (from + to) * (s->radius / (1 + max_double(dot(from, to), step[X]))));
}

static inline join join_between(const stroker *s, const segment *in, segment *out, bool smooth) {
    const double reversal = 1e-10; // of 1 + cosine: nearer than this to turning straight back, edges never meet
    double sine = cross(in->direction, out->direction), cosine = dot(in->direction, out->direction);
    double reach = s->radius / max_double(1 + cosine, reversal);

    // The inner edges cross `shift` before the join. They can stop there if the overlap that this takes away, which is
    // `depth` long, lies within both rectangles, and what is left of the first edge does not run backwards.
    double shift = sine * reach, depth = fabs(shift) * (1 + max_double(cosine, 0));
    bool within = (depth <= min_double(in->length, out->length)) & (1 + cosine > reversal);
    bool forwards = fabs(shift + in->taken) <= in->length;
    out->taken = shift * within;
    // A slight turn between a long segment and a stub, as at the end of a dash, is off by less than the detour is.
    bool slight = (depth <= min_double(3 * s->tolerance, max_double(in->length, out->length) / 2)) & (cosine > 0);
    return (join){.miter = vector_left(in->direction + out->direction) * reach,
                  .clockwise = sine > 0,
                  .pointed = cosine >= s->pointed_cosine[smooth],
                  .edges_meet = (within & forwards) | slight};
}

// Any join, a side at a time.
static void put_join(const stroker *s, vector at, const join *j, vector in, vector out, bool smooth) {
    double sign = 2 * j->clockwise - 1; // from the left to the outside
    vector from = vector_left(in) * sign, to = vector_left(out) * sign;
    point_array *inside = s->sides[j->clockwise ? RIGHT : LEFT], *outside = s->sides[j->clockwise ? LEFT : RIGHT];
    if (j->edges_meet) {
        put(inside, at - j->miter * sign);
    } else {
        put(inside, at - from * s->radius);
        put(inside, at);
        put(inside, at - to * s->radius);
    }
    if (j->pointed) {
        put(outside, at + j->miter * sign);
    } else if (smooth || s->pen.join == JOIN_ROUND) {
        put_round_join(s, outside, at, from, to, sign);
    } else {
        put(outside, at + from * s->radius);
        put(outside, at + to * s->radius);
    }
}

// The joins at `count` points, the first of which ends segments[0]. Roots and quotients are slow to arrive but quick in
// a row, so all are worked out, with no branch, before anything depends on one.
static void put_batch(const stroker *s, const point *at, const uint8_t *smooth, segment *segments, int count) {
    join joins[BATCH];
    for (int i = 0; i < count; i++) joins[i] = join_between(s, &segments[i], &segments[i + 1], smooth[i]);
    point_array *left = s->sides[LEFT], *right = s->sides[RIGHT];
    for (int i = 0; i < count; i++) {
        if (joins[i].pointed & joins[i].edges_meet) {
            put(left, vector_of(at[i]) + joins[i].miter);
            put(right, vector_of(at[i]) - joins[i].miter);
        } else {
            put_join(s, vector_of(at[i]), &joins[i], segments[i].direction, segments[i + 1].direction, smooth[i]);
        }
    }
}

// The joins between the segments of a contour. *current is the first segment, and becomes the last.
static bool put_joins(const stroker *s, const point *points, const uint8_t *smooth, uint32_t count, segment *current) {
    segment batch[1 + BATCH];
    batch[0] = *current;
    for (uint32_t first = 1; first + 1 < count; first += BATCH) {
        int joins = min_int((int)(count - 1 - first), BATCH);
        if (!reserve_sides(s, joins * s->most_join_points)) return false;
        const point *at = points + first;
        for (int i = 0; i < joins; i++) batch[i + 1] = segment_between(at[i], at[i + 1]);
        put_batch(s, at, smooth + first, batch, joins);
        batch[0] = batch[joins];
    }
    *current = batch[0];
    return true;
}

// Moves the right side onto the end of the result, backwards.
static bool put_right_side(const stroker *s) {
    point_array *left = s->sides[LEFT], *right = s->sides[RIGHT];
    if (!array_reserve(left, left->count + right->count + s->cap_steps)) return false;
    while (right->count > 0) left->items[left->count++] = right->items[--right->count];
    return true;
}

// Two rings, one for each side.
static bool stroke_closed(const stroker *s, const point *points, const uint8_t *smooth, uint32_t count) {
    // The join at the seam comes last, so it and the first join each get half of the segment between them.
    segment first = segment_between(points[0], points[1]);
    first.length /= 2;
    segment last = first;
    if (!put_joins(s, points, smooth, count, &last) || !reserve_sides(s, s->most_join_points)) return false;
    put_batch(s, points, smooth, (segment[]){last, first}, 1);
    if (!polyline_end_polygon(s->out)) return false;
    size_t right = s->out->contours.count;
    if (!put_right_side(s) || !polyline_end_polygon(s->out)) return false;
    if (right < s->out->contours.count) s->out->contours.items[right].right_side = true;
    return true;
}

// Where the sides start or stop. `outwards` is 1 at the end and -1 at the start.
static void put_end(const stroker *s, point at, vector direction, double outwards) {
    vector middle = vector_of(at) + direction * (s->pen.cap == CAP_SQUARE ? s->radius * outwards : 0);
    put(s->sides[LEFT], middle + vector_left(direction) * s->radius);
    put(s->sides[RIGHT], middle - vector_left(direction) * s->radius);
}

// The points between the two sides; none unless the cap is round.
static void put_cap(const stroker *s, point at, vector facing) {
    vector spoke = vector_left(facing) * s->cap_radius;
    for (int i = 1; i < s->cap_steps; i++) {
        spoke = vector_rotate(spoke, s->cap_step);
        put(s->sides[LEFT], vector_of(at) + spoke);
    }
}

// One ring: along the left, round the end, back along the right and round the start.
static bool stroke_open(const stroker *s, const point *points, const uint8_t *smooth, contour c) {
    if (c.count == 1 && s->pen.cap == CAP_BUTT) return true;
    segment first = {.direction = {1, 0}};
    if (c.count <= 2 && !vector_is_zero(vector_of(c.direction)))
        first.direction = vector_unit(vector_of(c.direction));
    else if (c.count > 1)
        first = segment_between(points[0], points[1]);

    segment last = first;
    if (!reserve_sides(s, 1)) return false;
    put_end(s, points[0], first.direction, -1);
    if (!put_joins(s, points, smooth, c.count, &last) || !reserve_sides(s, 1 + (size_t)s->cap_steps)) return false;
    put_end(s, points[c.count - 1], last.direction, 1);
    put_cap(s, points[c.count - 1], last.direction);
    if (!put_right_side(s)) return false;
    put_cap(s, points[0], -first.direction);
    return polyline_end_polygon(s->out);
}

static void prepare_joins(stroker *s, int most_steps) {
    // The point of a miter lies radius / cos(turn / 2) from the join.
    double finest_turn = PI / most_steps, finest = 1 - finest_turn * finest_turn / 8;
    double half_cosine = clamp_double(s->radius / (s->radius + s->tolerance), M_SQRT1_2, finest);
    double half_sine = sqrt(1 - half_cosine * half_cosine);
    s->round_step = (vector){2 * half_cosine * half_cosine - 1, 2 * half_cosine * half_sine};
    s->most_join_points = (size_t)(PI / (2 * half_sine)) + 2;

    double limit = clamp_float(s->pen.miter_limit, 1, LONGEST_MITER);
    double bevel = (3 + s->round_step[X]) / 4; // a bevel this slight is within the tolerance of its miter
    double corner[] = {[JOIN_MITER] = min_double(2 / (limit * limit) - 1, bevel),
                       [JOIN_ROUND] = s->round_step[X],
                       [JOIN_BEVEL] = bevel};
    s->pointed_cosine[false] = corner[s->pen.join];
    s->pointed_cosine[true] = s->round_step[X];
}

static void prepare_round_caps(stroker *s, int most_steps) {
    s->cap_steps = max_int(curve_steps(PI * PI * s->radius, s->tolerance, most_steps), 2);
    s->cap_step = vector_at_angle(PI / s->cap_steps);
    s->cap_radius = s->radius * (1 + PI * PI * curve_lift(s->cap_steps));
}

bool polyline_stroke(polyline *out, polyline_view line, stroke_pen pen, float tolerance) {
    polyline_clear(out);
    if (!(pen.width > 0)) return true;
    stroker s = {.out = out,
                 .sides = {&out->points, &out->scratch},
                 .pen = pen,
                 .radius = min_float(pen.width, FARTHEST_COORDINATE) / 2.0,
                 .tolerance = tolerance};
    int most_steps = curve_most_steps(line.point_count);
    prepare_joins(&s, most_steps);
    if (pen.cap == CAP_ROUND) prepare_round_caps(&s, most_steps);

    bool ok = reserve_sides(&s, line.point_count);
    for (size_t i = 0; ok && i < line.contour_count; i++) {
        contour c = line.contours[i];
        const point *points = line.points + c.first;
        const uint8_t *smooth = line.smooth + c.first;
        ok = c.closed && c.count > 2 ? stroke_closed(&s, points, smooth, c.count) : stroke_open(&s, points, smooth, c);
    }
    if (!ok) polyline_clear(out);
    return ok;
}

float stroke_reach(stroke_pen pen) {
    float joins = pen.join == JOIN_MITER ? clamp_float(pen.miter_limit, 1, LONGEST_MITER) : 1;
    float caps = pen.cap == CAP_SQUARE ? (float)M_SQRT2 : 1;
    return min_float(pen.width, FARTHEST_COORDINATE) / 2 * max_float(joins, caps);
}
