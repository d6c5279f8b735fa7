// Web Animations keeps a start time or a hold time. Here both are one anchor: a time, and the position at that time.
#include "motion/timeline.h"

#include <float.h>
#include <stdlib.h>

#include "motion/sample.h"

// The position at which it would end, going the way it goes: the start of its delay, or the end of its last pass.
static double far_position(const motion_timeline *t) {
    return t->rate < 0 ? -t->delay : timeline_length(t);
}

static double near_position(const motion_timeline *t) {
    return t->rate < 0 ? timeline_length(t) : -t->delay;
}

// A finished timeline is held where it finished, or where it was sought to beyond that.
static double held_position(const motion *m, double time) {
    const motion_timeline *t = &m->timeline;
    if (time < m->end) return timeline_position(m, time);
    return t->rate < 0 ? min_double(t->position, far_position(t)) : max_double(t->position, far_position(t));
}

// Anchors it, and works out what follows from that. A timeline that had finished by then and still has keeps its end.
static void place(motion *m, double time, double position) {
    motion_timeline *t = &m->timeline;
    t->anchor = time;
    t->position = clamp_double(position, -DBL_MAX, DBL_MAX); // a vast rate may have run it to infinity
    double speed = timeline_speed(m), left = speed == 0 ? INFINITY : (far_position(t) - t->position) / speed;
    m->end = left > 0 ? time + left : min_double(m->end, time);
    motion_classify(m);
}

static double pass_duration(const motion_timeline *t, const timeline_spec *spec) {
    if (spec->easing.kind != EASING_SPRING) return spec->duration;
    spring_state start = {-1, t->velocity};
    // With equal ends and no push nothing moves, but a pass still needs a length.
    if (are_quantities(t->ends[0], t->ends[1]) && (t->ends[0].number != t->ends[1].number || t->velocity != 0))
        start.displacement = t->ends[0].number - t->ends[1].number;
    return spring_settling_time(&t->curve->spring, start);
}

static bool resolve_stop(const timeline_stop *stop, timeline_context context, value *result) {
    return value_with_current_color(stop->value.kind == VALUE_UNSET ? context.declared : stop->value, context.color,
                                    result);
}

static bool fill_stops(motion *m, const timeline_spec *spec, timeline_context context, curve_set *curves) {
    motion_timeline *t = &m->timeline;
    if (spec->stop_count == 2 && spec->stops[0].easing.kind == EASING_LINEAR)
        return resolve_stop(&spec->stops[0], context, &t->ends[0]) &&
               resolve_stop(&spec->stops[1], context, &t->ends[1]);
    t->stops = calloc(spec->stop_count, sizeof *t->stops);
    if (!t->stops) return false;
    m->count = (uint32_t)spec->stop_count;
    for (size_t i = 0; i < m->count; i++) {
        t->stops[i].at = spec->stops[i].at;
        if (!resolve_stop(&spec->stops[i], context, &t->stops[i].value) ||
            !curve_acquire(curves, &spec->stops[i].easing, &t->stops[i].curve))
            return false;
    }
    return true;
}

// Everything but where it is in time.
static bool build(motion *m, const timeline_spec *spec, timeline_context context, curve_set *curves) {
    *m = (motion){.property = (uint16_t)spec->property,
                  .kind = MOTION_TIMELINE,
                  .alternate = spec->alternate,
                  .end = INFINITY,
                  .timeline = {.rate = 1, .delay = spec->delay, .repeat = spec->repeat}};
    motion_timeline *t = &m->timeline;
    if (spec->easing.kind == EASING_SPRING) t->velocity = spec->easing.velocity;
    if (!curve_acquire(curves, &spec->easing, &t->curve) || !fill_stops(m, spec, context, curves) ||
        !value_with_current_color(context.declared, context.color, &t->declared)) {
        motion_finish(m);
        return false;
    }
    t->duration = pass_duration(t, spec);
    return true;
}

bool timeline_start(motion *m, const timeline_spec *spec, timeline_context context, double time, curve_set *curves) {
    motion fresh;
    if (!build(&fresh, spec, context, curves)) return false;
    timeline_restart(&fresh, time);
    motion_finish(m);
    *m = fresh;
    return true;
}

static bool same_stops(const motion *a, const motion *b) {
    for (size_t i = 0; i < a->count; i++)
        if (!value_equal(a->timeline.stops[i].value, b->timeline.stops[i].value)) return false;
    return a->count || (value_equal(a->timeline.ends[0], b->timeline.ends[0]) &&
                        value_equal(a->timeline.ends[1], b->timeline.ends[1]));
}

// A spring's pass follows its ends. Keeps it in the same pass, as far into it as before.
static void follow_duration(motion *m, const motion *old, double time) {
    double position = held_position(old, time), before = old->timeline.duration, now = m->timeline.duration;
    double passes = max_double(floor(position / before), 0);
    position =
        time >= old->end ? far_position(&m->timeline) : passes * now + min_double(position - passes * before, now);
    place(m, time, position);
}

bool timeline_update(motion *m, const timeline_spec *spec, timeline_context context, double time, curve_set *curves,
                     bool *changed) {
    motion fresh;
    if (!build(&fresh, spec, context, curves)) return false;
    fresh.paused = m->paused;
    fresh.cancelled = m->cancelled;
    fresh.end = m->end;
    fresh.timeline.anchor = m->timeline.anchor;
    fresh.timeline.position = m->timeline.position;
    fresh.timeline.rate = m->timeline.rate;
    motion_classify(&fresh);
    if (fresh.timeline.duration != m->timeline.duration) follow_duration(&fresh, m, time);
    bool shows_declared = timeline_position(m, time) >= timeline_length(&m->timeline);
    *changed =
        time < m->end && !m->cancelled &&
        (!same_stops(m, &fresh) || (shows_declared && !value_equal(m->timeline.declared, fresh.timeline.declared)));
    motion_finish(m);
    *m = fresh;
    return true;
}

void timeline_restart(motion *m, double time) {
    const motion_timeline *t = &m->timeline;
    m->cancelled = false;
    m->end = INFINITY;
    // An endless one that was running backwards has no top but its start, where it ends.
    place(m, time, isfinite(near_position(t)) ? near_position(t) : -t->delay);
}

bool timeline_pause(motion *m, double time) {
    double position = m->cancelled ? near_position(&m->timeline) : held_position(m, time);
    if (!isfinite(position)) return false;
    m->cancelled = false;
    m->paused = true;
    place(m, time, position);
    return true;
}

bool timeline_play(motion *m, double time) {
    const motion_timeline *t = &m->timeline;
    double position = held_position(m, time), first = -t->delay, last = timeline_length(t);
    bool within = t->rate > 0 ? position >= first && position < last : position > first && position <= last;
    if (m->cancelled || (t->rate != 0 && !within))
        position = near_position(t);
    else if (!m->paused)
        return true;
    if (!isfinite(position)) return false;
    m->cancelled = m->paused = false;
    m->end = INFINITY;
    place(m, time, position);
    return true;
}

void timeline_cancel(motion *m) {
    m->cancelled = true;
    m->paused = false;
    place(m, m->timeline.anchor, m->timeline.position);
}

void timeline_seek(motion *m, double time, double to) {
    m->paused |= m->cancelled;
    m->cancelled = false;
    place(m, time, to - m->timeline.delay);
}

void timeline_set_rate(motion *m, double time, double rate) {
    double position = held_position(m, time);
    m->timeline.rate = rate;
    place(m, time, position);
}
