// Easings made ready to evaluate, and shared between the entries of one thread. NULL is the linear curve.
//
// A bezier has no closed form for y at x, so it becomes a table of y at even steps of x. The few cells that a parabola
// fits badly, such as those by a vertical tangent, are flagged and solved on the spot.
#pragma once

#include "motion/easing.h"
#include "motion/spring.h"

enum { CURVE_CELLS = 256 };

typedef struct curve_set curve_set;

typedef struct curve {
    easing easing; // a spring's velocity is 0: it belongs to the entry
    spring spring;
    size_t references;
    curve_set *set; // NULL if it is in none
    struct {
        float y, rise, bend; // `rise` is NaN in a flagged cell
    } cells[];
} curve;

// NULL without memory. A set may be destroyed before its curves are released.
curve_set *curve_set_create(void);
void curve_set_destroy(curve_set *curves);
size_t curve_set_count(const curve_set *curves);

// The caller releases the result. False without memory.
bool curve_acquire(curve_set *curves, const easing *e, curve **result);
curve *curve_retain(curve *c);
void curve_release(curve *c);

static inline easing_kind curve_kind(const curve *c) {
    return c ? c->easing.kind : EASING_LINEAR;
}

// A bezier's y at x, without the table. Outside 0..1 it goes on along its end tangents.
double bezier_solve(const easing *bezier, double x);

// `across` runs from 0 to 1 over the cell.
static inline double curve_cell_at(const curve *c, int cell, double across) {
    return c->cells[cell].y + across * (c->cells[cell].rise + c->cells[cell].bend * (1 - across));
}

// For x in 0..1.
static inline double curve_bezier_at(const curve *c, double x) {
    double scaled = x * CURVE_CELLS;
    int cell = (int)scaled;
    double y = curve_cell_at(c, cell, scaled - cell);
    return isnan(y) ? bezier_solve(&c->easing, x) : y;
}

// The eased progress of any curve but a spring. `waiting` is CSS's before flag: a step at 0 has not been taken yet.
double curve_at(const curve *c, double x, bool waiting);

typedef struct {
    double low, high;
} interval;

// The range of x over which a steps curve keeps the value that it has at x. Its ends belong to the neighbours.
interval curve_step_around(const curve *c, double x);
