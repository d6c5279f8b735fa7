// All the motion on one property of one node, as a pure function of time. The model and the render side sample the
// same entries with the same code, and get the same bits.
#pragma once

#include "style/value.h"

// The tables of the easing curves that one thread has in use, shared between its entries.
typedef struct curve_set curve_set;
curve_set *curve_set_create(void);
void curve_set_destroy(curve_set *curves);

// Held by value, so that a tick walks a flat array; it may be moved with memcpy. Its ends are concrete values, with
// nothing left to inherit.
typedef struct lilt_motion {
    uint16_t property;
} motion;

typedef enum {
    MOTION_MOVING,
    MOTION_HOLDING, // has a value that stays until motion_next_change: paused, in a delay, or on a step
    MOTION_ENDED,   // has no value now or later: the declared one shows
} motion_state;

// Writes the value as value_mix does, unless the motion has ended.
motion_state motion_sample(const motion *m, double time, value *result);
// The earliest time, from `time` on, at which the sample changes; INFINITY if it never does.
double motion_next_change(const motion *m, double time);
void motion_finish(motion *m);
