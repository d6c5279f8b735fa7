// What an entry shows at a time, and until when.
#include "motion/sample.h"

#include <string.h>

// When x, which moves at `speed` a millisecond, leaves the range; never `time` itself.
static double time_leaving(interval range, double x, double speed, double time) {
    if (speed == 0) return INFINITY;
    return max_double(time + ((speed > 0 ? range.high : range.low) - x) / speed, nextafter(time, INFINITY));
}

// The progress of a value that is not one number, whose velocity is in fractions of the whole change.
static double spring_progress(const curve *c, double velocity, double elapsed) {
    return 1 + spring_after(&c->spring, (spring_state){-1, velocity}, elapsed).displacement;
}

static void put_quantity(const motion *m, value like, double number, value *result) {
    value_release(*result);
    result->kind = like.kind;
    result->number = property_clamp(m->property, number);
}

static void sample_spring_pass(const motion *m, double elapsed, value *result) {
    const motion_timeline *t = &m->timeline;
    value from = t->ends[0], to = t->ends[1];
    if (elapsed == 0 || !are_quantities(from, to)) {
        value_mix(m->property, from, to, spring_progress(t->curve, t->velocity, elapsed), result);
        return;
    }
    spring_state start = {from.number - to.number, t->velocity};
    put_quantity(m, to, to.number + spring_after(&t->curve->spring, start, elapsed).displacement, result);
}

// The stop that starts the segment for an eased progress, which may lie outside 0..1. As in Web Animations, of stops
// that share an offset the last wins, and an outermost segment of no length is not extended.
static const motion_stop *segment_at(const motion *m, double progress) {
    const motion_stop *stop = m->timeline.stops;
    for (size_t left = m->count - 1; left > 1; left -= left / 2) stop += stop[left / 2].at <= progress ? left / 2 : 0;
    return stop;
}

static inline void mix_segment(const motion *m, const motion_stop *stop, double x, bool waiting, value *result) {
    if (stop->curve) x = curve_at(stop->curve, x, waiting);
    if (are_quantities(stop->value, stop[1].value))
        put_quantity(m, stop->value, mix_numbers(stop->value.number, stop[1].value.number, x), result);
    else
        value_mix(m->property, stop->value, stop[1].value, x, result);
}

// Returns the range of `progress` over which the value stays as it is, which may be empty.
static interval sample_stops(const motion *m, double progress, bool waiting, value *result) {
    interval still = {0, 0};
    if (!m->count) {
        if (result) value_mix(m->property, m->timeline.ends[0], m->timeline.ends[1], progress, result);
        return still;
    }
    const motion_stop *stop = segment_at(m, progress);
    double span = stop[1].at - stop->at, x = span > 0 ? (progress - stop->at) / span : progress >= stop->at;
    if (result) mix_segment(m, stop, x, waiting, result);
    if (stop->value.kind != VALUE_COMPOUND && value_equal(stop->value, stop[1].value))
        still = (interval){0, 1};
    else if (curve_kind(stop->curve) == EASING_STEPS)
        still = curve_step_around(stop->curve, x);
    return (interval){stop->at + still.low * span, stop->at + still.high * span};
}

// This and transition_sample are for a time before the end. Each writes the value, unless `result` is NULL, and returns
// the earliest time, from `time` on, at which it may change.
static double timeline_sample(const motion *m, double time, value *result) {
    const motion_timeline *t = &m->timeline;
    double position = timeline_position(m, time), length = timeline_length(t), rate = timeline_speed(m);
    if (rate <= 0 && (position > length || (position == length && rate == 0))) {
        if (result) value_mix(m->property, t->declared, t->declared, 1, result);
        return time_leaving((interval){length, INFINITY}, position, rate, time);
    }
    bool waiting = position < 0;
    // The very end of the last pass belongs to that pass, not to the start of another.
    if (position >= length) position = nextafter(length, -INFINITY);
    int64_t pass = position < 0 ? 0 : (int64_t)min_double(position / t->duration, 0x1p62);
    double progress =
        motion_directed(m->alternate, pass, clamp_double((position - (double)pass * t->duration) / t->duration, 0, 1));
    interval still = {0, 0};
    if (curve_kind(t->curve) != EASING_SPRING)
        still = sample_stops(m, curve_at(t->curve, progress, waiting), waiting, result);
    else if (result)
        sample_spring_pass(m, progress * t->duration, result);

    if (rate == 0 || waiting) return time_leaving((interval){-INFINITY, 0}, position, rate, time);
    if (curve_kind(t->curve) == EASING_STEPS)
        still = curve_step_around(t->curve, progress);
    else if (t->curve || still.low == still.high)
        return time;
    bool backwards = pass & m->alternate;
    still = (interval){max_double(still.low, 0), min_double(still.high, 1)};
    return time_leaving(still, progress, (backwards ? -rate : rate) / t->duration, time);
}

// For a change that is not a spring.
static double change_progress(const motion_change *c, double time) {
    return time <= c->start ? 0 : min_double((time - c->start) / c->duration, 1);
}

static bool has_ended(const motion_change *c, double time) {
    return time >= c->start + c->duration;
}

static spring_state spring_change_state(const motion_change *c, double time) {
    return spring_after(&c->curve->spring, (spring_state){c->from.number, c->velocity}, time - c->start);
}

// For an additive change that is not a spring.
static double offset_at_progress(const motion_change *c, double x) {
    if (c->kind == CHANGE_ADDITIVE) return c->from.number * (1 - curve_at(c->curve, x, false));
    return (1 - x) * (1 - x) * (c->from.number * (1 + 2 * x) + c->velocity * c->duration / MILLISECONDS * x);
}

static double change_offset(const motion_change *c, double time) {
    if (time < c->start) return c->from.number;
    if (has_ended(c, time)) return 0;
    if (curve_kind(c->curve) == EASING_SPRING) return spring_change_state(c, time).displacement;
    return offset_at_progress(c, change_progress(c, time));
}

spring_state change_state(const motion_change *c, double time) {
    if (curve_kind(c->curve) == EASING_SPRING) return spring_change_state(c, time);
    // A difference gives the slope of what is shown, table and all. It is taken in progress, which unlike the time
    // keeps its precision after months.
    const double nudge = 1e-8;
    double x = change_progress(c, time), offset = offset_at_progress(c, x);
    double rise = curve_kind(c->curve) == EASING_STEPS ? 0 : offset_at_progress(c, x + nudge) - offset;
    return (spring_state){offset, rise / (nudge * c->duration) * MILLISECONDS};
}

static double replacing_progress(const motion_change *c, double time) {
    if (time < c->start) return 0;
    if (has_ended(c, time)) return 1;
    if (curve_kind(c->curve) == EASING_SPRING) return spring_progress(c->curve, c->velocity, time - c->start);
    return curve_at(c->curve, change_progress(c, time), false);
}

static double change_next(const motion_change *c, double time) {
    if (time < c->start) return c->start;
    if (has_ended(c, time)) return INFINITY;
    if (curve_kind(c->curve) != EASING_STEPS) return time;
    double x = change_progress(c, time);
    return time_leaving(curve_step_around(c->curve, x), x, 1 / c->duration, time);
}

static double transition_sample(const motion *m, double time, value *result) {
    const motion_change *changes = motion_changes(m), *last = &changes[m->count - 1];
    value target = m->transition.target;
    double next = INFINITY;
    if (last->kind == CHANGE_REPLACING && last != changes && time < last->start) { // the older motion runs on
        next = (last--)->start;
        target = m->transition.earlier_target;
    }
    if (last->kind == CHANGE_REPLACING) {
        if (result) value_mix(m->property, last->from, target, replacing_progress(last, time), result);
        return min_double(next, change_next(last, time));
    }
    double offset = 0;
    for (const motion_change *c = changes; c <= last; c++) {
        if (result) offset += change_offset(c, time);
        next = min_double(next, change_next(c, time));
    }
    if (result) put_quantity(m, target, target.number + offset, result);
    return next;
}

static double sample(const motion *m, double time, value *result) {
    return min_double((m->kind == MOTION_TIMELINE ? timeline_sample : transition_sample)(m, time, result), m->end);
}

// Of a plain entry that has no more than two stops.
static void find_ends(const motion *m, value ends[2]) {
    const motion_change *change = &m->transition.only;
    ends[0] = m->kind == MOTION_TIMELINE ? m->timeline.ends[0] : change->from;
    ends[1] = m->kind == MOTION_TIMELINE ? m->timeline.ends[1] : m->transition.target;
    if (m->kind == MOTION_TRANSITION && change->kind == CHANGE_ADDITIVE) ends[0].number += ends[1].number;
}

static bool has_stops(const motion *m) {
    return m->kind == MOTION_TIMELINE && m->count;
}

motion_digest motion_digest_of(const motion *m) {
    if (!m->plain) return (motion_digest){.start = INFINITY};
    const motion_timeline *t = &m->timeline;
    const motion_change *change = &m->transition.only;
    motion_digest d = m->kind == MOTION_TIMELINE
                          ? (motion_digest){t->anchor, m->end, t->position, t->rate, t->duration, .curve = t->curve}
                          : (motion_digest){change->start, m->end, 0, 1, change->duration, .curve = change->curve};
    d.property = m->property;
    d.alternate = m->alternate;
    // Just before the end, rounding could carry it into a pass that never comes.
    if (isfinite(d.end)) d.end -= (fabs(d.end) + fabs(d.start) + fabs(d.position / d.rate)) * 0x1p-46;
    if (has_stops(m)) return d;
    value ends[2];
    find_ends(m, ends);
    if (ends[0].kind != ends[1].kind || (ends[0].kind != VALUE_NUMBER && ends[0].kind != VALUE_COLOR)) return d;
    d.kind = ends[0].kind;
    memcpy(&d.from, &ends[0].number, sizeof d.from);
    memcpy(&d.to, &ends[1].number, sizeof d.to);
    return d;
}

void motion_sample_plain(const motion *m, double progress, value *result) {
    if (has_stops(m)) {
        const motion_stop *stop = segment_at(m, progress);
        mix_segment(m, stop, (progress - stop->at) / (stop[1].at - stop->at), false, result);
        return;
    }
    value ends[2];
    find_ends(m, ends);
    value_mix(m->property, ends[0], ends[1], progress, result);
}

static bool is_over(const motion *m, double time) {
    return m->kind == MOTION_NONE || m->cancelled || time >= m->end;
}

motion_state motion_sample_any(const motion *m, double time, value *result) {
    if (is_over(m, time)) return MOTION_ENDED;
    return sample(m, time, result) > time ? MOTION_HOLDING : MOTION_MOVING;
}

double motion_next_change(const motion *m, double time) {
    return is_over(m, time) ? INFINITY : sample(m, time, NULL);
}
