// All the motion on one property of one node, as a pure function of time. The model and the render side sample the
// same entries with the same code, and get the same bits. motion/timeline.h and motion/transition.h make entries.
#pragma once

#include "base/scalar.h"
#include "motion/curve.h"
#include "style/mix_color.h"
#include "style/property.h"

typedef enum { MOTION_NONE, MOTION_TIMELINE, MOTION_TRANSITION } motion_kind;

typedef struct {
    double at;
    value value;
    curve *curve; // of the segment that starts here
} motion_stop;

typedef struct {
    double anchor, position; // at the time `anchor` it is `position` into its first pass: negative during the delay
    double rate;
    double duration; // of a pass
    curve *curve;
    union {
        value ends[2];      // if `count` is 0: two stops, with no easing of their own
        motion_stop *stops; // otherwise
    };
    double delay, repeat;
    double velocity; // a spring's
    value declared;  // shows when it is past its end but not over: paused there, or on its way back
} motion_timeline;

typedef enum {
    CHANGE_ADDITIVE,  // adds `from`, an offset, times what is left of its curve
    CHANGE_FOLDED,    // additive, and stands for several: a cubic that takes their offset and velocity to rest
    CHANGE_REPLACING, // goes from `from` to its target, and from its start hides the changes before it
} change_kind;

typedef struct {
    change_kind kind;
    value from;
    double start, duration; // after its delay
    double velocity;
    curve *curve;
} motion_change;

typedef struct {
    value target, earlier_target; // of the newest change, and of the one before
    union {
        motion_change only;     // if `count` is 1
        motion_change *changes; // otherwise; oldest first
    };
} motion_transition;

// Held by value, so that a tick walks a flat array; it may be moved with memcpy. Its ends are concrete values, with
// nothing left to inherit. A zeroed one is MOTION_NONE, and has ended.
typedef struct lilt_motion {
    uint16_t property;
    uint8_t kind;   // motion_kind
    bool plain : 1; // once begun it moves all the time, along a line or a bezier, with no jump within a pass
    bool alternate : 1, paused : 1, cancelled : 1;
    uint32_t count; // of stops or changes
    double end;     // the time from which it has ended; INFINITY if, left alone, it never will
    union {
        motion_timeline timeline;
        motion_transition transition;
    };
} motion;

_Static_assert(sizeof(motion) <= 128, "an entry is two cache lines");

typedef enum {
    MOTION_MOVING,
    MOTION_HOLDING, // has a value that stays until motion_next_change: paused, in a delay, or on a step
    MOTION_ENDED,   // has no value now or later: the declared one shows
} motion_state;

// The earliest time, from `time` on, at which the sample may change; INFINITY if it never does.
double motion_next_change(const motion *m, double time);
// When its end event is due, if nothing steers it meanwhile: INFINITY for a loop, and for one that is paused or
// cancelled. For MOTION_NONE it means nothing.
static inline double motion_end(const motion *m) {
    return m->end;
}
// motion_end or, for a loop, when it has been through once: there and back if it alternates. 0 if it stands still.
double motion_first_cycle_end(const motion *m);

// A transition's `count` changes.
static inline motion_change *motion_changes(const motion *m) {
    return m->count == 1 ? (motion_change *)&m->transition.only : m->transition.changes;
}

// Works out `plain` from the other fields.
void motion_classify(motion *m);
// Whether an entry that came from outside the process is safe to sample, and gives only valid values.
bool motion_is_valid(const motion *m);
// For use on the same thread. False without memory.
bool motion_copy(motion *copy, const motion *m);
// Leaves it zeroed.
void motion_finish(motion *m);

// Turns progress through a pass round, if that pass runs backwards.
static inline double motion_directed(bool alternate, int64_t pass, double progress) {
    return fabs((double)(pass & alternate) - progress);
}

// All that sampling a plain entry takes, in about half its room, for a tick to keep in a dense array.
typedef struct {
    double start, end; // it applies between these times: never, if the entry is not plain
    double position, rate, duration;
    const curve *curve;
    union {
        double number;
        uint32_t color;
    } from, to;
    uint16_t property;
    bool alternate;
    uint8_t kind; // VALUE_NUMBER or VALUE_COLOR if it goes straight between two of those; otherwise VALUE_UNSET
} motion_digest;

motion_digest motion_digest_of(const motion *m);

// motion_sample without its short cut.
motion_state motion_sample_any(const motion *m, double time, value *result);
// The value of a plain entry at an eased progress.
void motion_sample_plain(const motion *m, double progress, value *result);

// motion_sample, given the entry's digest. For a running number or colour it does not read the entry at all.
__attribute__((always_inline)) static inline motion_state motion_sample_digest(const motion *m, const motion_digest *d,
                                                                               double time, value *result) {
    double passes = (d->position + (time - d->start) * d->rate) / d->duration;
    if (time < d->start || time >= d->end || !(passes >= 0 && passes < 0x1p52))
        return motion_sample_any(m, time, result);
    // A plain entry has no jumps within a pass, so unlike the others it can afford this rounding.
    int64_t pass = (int64_t)passes;
    double progress = motion_directed(d->alternate, pass, passes - (double)pass);
    if (d->curve) progress = curve_bezier_at(d->curve, progress);
    if (d->kind == VALUE_NUMBER && result->kind == VALUE_NUMBER)
        result->number = property_clamp(d->property, mix_numbers(d->from.number, d->to.number, progress));
    else if (d->kind == VALUE_COLOR && result->kind == VALUE_COLOR)
        result->color = mix_colors(d->from.color, d->to.color, progress);
    else
        motion_sample_plain(m, progress, result);
    return MOTION_MOVING;
}

// Writes the value as value_mix does, unless the motion has ended. Without memory it gives the end it is heading for.
static inline motion_state motion_sample(const motion *m, double time, value *result) {
    motion_digest digest = motion_digest_of(m);
    return motion_sample_digest(m, &digest, time, result);
}
