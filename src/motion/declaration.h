// Transitions and timelines as they are declared: checked, with their defaults filled in.
//
// An error's message names the property, and its place is the option, such as "duration" or "keyframes[2].at".
#pragma once

#include "motion/easing.h"
#include "style/value.h"

typedef struct {
    double duration, delay;
    easing easing;
} transition_spec;

// `property` may be LILT_ALL. One that does not interpolate is accepted, and snaps. `given->state` is not read.
bool transition_spec_import(lilt_property property, const lilt_transition *given, transition_spec *result,
                            lilt_error *error);

typedef struct {
    double at;
    value value; // VALUE_UNSET stands for the declared value
    easing easing;
} timeline_stop;

typedef struct {
    lilt_property property;
    double duration; // 0 with a spring; otherwise 0 only if it is finite
    double delay;
    double repeat; // INFINITY if endless
    bool alternate;
    bool uses_declared;      // a stop is the declared value
    bool uses_current_color; // a stop holds currentColor
    easing easing;
    const char *key; // "" if there is none
    size_t stop_count;
    timeline_stop stops[]; // two or more, the first at 0 and the last at 1
} timeline_spec;

// NULL on failure.
timeline_spec *timeline_spec_create(lilt_property property, const lilt_timeline *given, lilt_error *error);
// NULL is harmless.
void timeline_spec_destroy(timeline_spec *spec);
bool timeline_spec_equal(const timeline_spec *a, const timeline_spec *b);
// Fails if a stop that is left out cannot be interpolated with its neighbour, as when the declared width is "auto".
// Such a timeline can still be run: that segment flips half way.
bool timeline_spec_check_declared(const timeline_spec *spec, value declared, lilt_error *error);
