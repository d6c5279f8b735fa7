// Spaces frames evenly, for a surface that has no display to tell it when.
#pragma once

#include <math.h>

#include "base/scalar.h"

typedef struct {
    double period;
    double next_slot; // the earliest time for another frame
} pacer;

static inline pacer pacer_of_period(double period) {
    return (pacer){period, -INFINITY};
}

// When to draw a change that is due at `change`.
static inline double pacer_next(const pacer *p, double change) {
    const double rounding_error = 1e-3; // a clock that is stepped by exactly a frame should not miss one
    return max_double(change, p->next_slot - rounding_error);
}

// Slots follow one another exactly, so that waking late does not lower the rate, and start afresh after a pause.
static inline void pacer_use_slot(pacer *p, double time) {
    p->next_slot = (time < p->next_slot + p->period ? p->next_slot : time) + p->period;
}
