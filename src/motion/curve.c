#include "motion/curve.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/map.h"
#include "base/scalar.h"

#define CELL_TOLERANCE 2e-5
// How early a step is taken, in steps, so that rounding cannot put a frame on a boundary on the wrong side of it.
#define STEP_SLACK 1e-9

struct curve_set {
    map by_hash; // a curve whose hash another has taken goes unshared
};

// One coordinate of a bezier from 0 to 1 whose control points have the coordinates p and q.
static double coordinate(double p, double q, double t) {
    return ((1 + 3 * (p - q)) * t + 3 * (q - 2 * p)) * t * t + 3 * p * t;
}

static double coordinate_slope(double p, double q, double t) {
    return (3 * (1 + 3 * (p - q)) * t + 6 * (q - 2 * p)) * t + 3 * p;
}

// Newton's method from the guess `t`, falling back on bisection wherever it would leave the bracket.
static double parameter_at(const easing *e, double x, double t) {
    enum { MOST_ROUNDS = 64 };
    double low = 0, high = 1;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        double miss = coordinate(e->x1, e->x2, t) - x;
        if (miss == 0) break;
        *(miss < 0 ? &low : &high) = t;
        double step = miss / coordinate_slope(e->x1, e->x2, t);
        if (fabs(step) < 1e-8) return t - step;
        t = t - step > low && t - step < high ? t - step : (low + high) / 2;
    }
    return t;
}

// The slope at the end (at, at): towards the first control point that is not on that end.
static double end_slope(double at, double near_x, double near_y, double far_x, double far_y) {
    if (near_x != at) return (near_y - at) / (near_x - at);
    return near_y == at && far_x != at ? (far_y - at) / (far_x - at) : 0;
}

double bezier_solve(const easing *bezier, double x) {
    if (x <= 0) return x * end_slope(0, bezier->x1, bezier->y1, bezier->x2, bezier->y2);
    if (x >= 1) return 1 + (x - 1) * end_slope(1, bezier->x2, bezier->y2, bezier->x1, bezier->y1);
    return coordinate(bezier->y1, bezier->y2, parameter_at(bezier, x, x));
}

// The curve needs no solving at parameters between a cell's ends, so that is where the cell is checked.
static bool cell_fits(const curve *c, int cell, double first, double last) {
    const easing *e = &c->easing;
    for (int quarter = 1; quarter < 4; quarter++) {
        double t = first + (last - first) * quarter / 4, across = coordinate(e->x1, e->x2, t) * CURVE_CELLS - cell;
        if (!(fabs(curve_cell_at(c, cell, across) - coordinate(e->y1, e->y2, t)) <= CELL_TOLERANCE)) return false;
    }
    return true;
}

// Bends the cell's straight line so that it meets the curve at the parameter `t` too.
static void bend_cell(curve *c, int cell, double t) {
    const easing *e = &c->easing;
    double across = coordinate(e->x1, e->x2, t) * CURVE_CELLS - cell;
    double miss = coordinate(e->y1, e->y2, t) - (c->cells[cell].y + c->cells[cell].rise * across);
    c->cells[cell].bend = (float)(miss / (across * (1 - across)));
}

static void fill_table(curve *c) {
    const easing *e = &c->easing;
    double t = 0, stride = 1.0 / CURVE_CELLS;
    c->cells[0].y = c->cells[CURVE_CELLS].rise = c->cells[CURVE_CELLS].bend = 0;
    for (int cell = 0; cell < CURVE_CELLS; cell++) {
        double x = (cell + 1.0) / CURVE_CELLS, next = x < 1 ? parameter_at(e, x, min_double(t + stride, 1)) : 1;
        c->cells[cell + 1].y = x < 1 ? (float)coordinate(e->y1, e->y2, next) : 1;
        c->cells[cell].rise = c->cells[cell + 1].y - c->cells[cell].y;
        bend_cell(c, cell, (t + next) / 2);
        if (!cell_fits(c, cell, t, next)) c->cells[cell].rise = NAN;
        stride = next - t;
        t = next;
    }
}

static double steps_passed(const curve *c, double x) {
    return floor(x * c->easing.steps + STEP_SLACK);
}

double curve_at(const curve *c, double x, bool waiting) {
    if (!c) return x;
    if (c->easing.kind == EASING_BEZIER) return x >= 0 && x <= 1 ? curve_bezier_at(c, x) : bezier_solve(&c->easing, x);
    if (waiting && x == 0) return 0;
    double y = (steps_passed(c, x) + c->easing.jump_start) / c->easing.steps;
    return x <= 1 ? min_double(y, 1) : y;
}

interval curve_step_around(const curve *c, double x) {
    double passed = steps_passed(c, x);
    return (interval){(passed - 2 * STEP_SLACK) / c->easing.steps, (passed + 1) / c->easing.steps};
}

curve_set *curve_set_create(void) {
    return calloc(1, sizeof(curve_set));
}

void curve_set_destroy(curve_set *curves) {
    if (!curves) return;
    for (size_t i = 0; i < curves->by_hash.capacity; i++) {
        curve *c = curves->by_hash.slots[i].item;
        if (c) c->set = NULL;
    }
    map_finish(&curves->by_hash);
    free(curves);
}

size_t curve_set_count(const curve_set *curves) {
    return curves->by_hash.count;
}

static uint64_t key_of(const easing *e) {
    return hash_bytes(e->kind, e->parameters, sizeof e->parameters);
}

static curve *create_curve(const easing *e) {
    curve *c = malloc(sizeof *c + (e->kind == EASING_BEZIER ? (CURVE_CELLS + 1) * sizeof *c->cells : 0));
    if (!c) return NULL;
    *c = (curve){.easing = *e, .references = 1};
    if (e->kind == EASING_BEZIER) fill_table(c);
    if (e->kind == EASING_SPRING) c->spring = spring_of(e->stiffness, e->damping, e->mass);
    return c;
}

bool curve_acquire(curve_set *curves, const easing *e, curve **result) {
    *result = NULL;
    if (e->kind == EASING_LINEAR) return true;
    easing wanted = *e;
    if (wanted.kind == EASING_SPRING) wanted.velocity = 0;
    uint64_t key = key_of(&wanted);
    curve *known = map_get(&curves->by_hash, key);
    *result = known && easing_equal(&known->easing, &wanted) ? curve_retain(known) : create_curve(&wanted);
    if (*result && !known && map_put(&curves->by_hash, key, *result)) (*result)->set = curves;
    return *result != NULL;
}

curve *curve_retain(curve *c) {
    if (c) c->references++;
    return c;
}

void curve_release(curve *c) {
    if (!c || --c->references) return;
    if (c->set) map_remove(&c->set->by_hash, key_of(&c->easing));
    free(c);
}
