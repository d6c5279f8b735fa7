// The arithmetic of time that sampling an entry and steering it have in common.
#pragma once

#include "motion/motion.h"

static inline double timeline_speed(const motion *m) {
    return m->paused || m->cancelled ? 0 : m->timeline.rate;
}

// Where a timeline is from the start of its first pass, not yet held at its ends. A clock that steps back past the
// last time it was steered does not move it.
static inline double timeline_position(const motion *m, double time) {
    return m->timeline.position + max_double(time - m->timeline.anchor, 0) * timeline_speed(m);
}

// The position at which its last pass ends. A negative delay may skip them all.
static inline double timeline_length(const motion_timeline *t) {
    return max_double(t->duration * t->repeat, -t->delay);
}

static inline bool is_quantity(value v) {
    return v.kind == VALUE_NUMBER || v.kind == VALUE_PERCENT;
}

// Whether the difference between the two is one number.
static inline bool are_quantities(value a, value b) {
    return a.kind == b.kind && is_quantity(a);
}

// What an additive change that is under way still adds, and how fast that is changing.
spring_state change_state(const motion_change *c, double time);
