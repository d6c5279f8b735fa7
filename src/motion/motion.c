// Owning, copying and checking entries.
#include "motion/motion.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "motion/sample.h"
#include "motion/transition.h"

// Calls `visit` on each value that the entry holds, with the curve that goes with it.
static void each_holding(const motion *m, void (*visit)(value v, curve *c)) {
    if (m->kind == MOTION_TIMELINE) {
        const motion_timeline *t = &m->timeline;
        for (size_t i = 0; i < m->count; i++) visit(t->stops[i].value, t->stops[i].curve);
        for (size_t i = 0; !m->count && i < 2; i++) visit(t->ends[i], NULL);
        visit(t->declared, t->curve);
    } else if (m->kind == MOTION_TRANSITION) {
        const motion_change *changes = motion_changes(m);
        for (size_t i = 0; i < m->count; i++) visit(changes[i].from, changes[i].curve);
        visit(m->transition.target, NULL);
        visit(m->transition.earlier_target, NULL);
    }
}

static void retain(value v, curve *c) {
    value_retain(v);
    curve_retain(c);
}

static void release(value v, curve *c) {
    value_release(v);
    curve_release(c);
}

static void *duplicate(const void *items, size_t size) {
    void *copy = malloc(size);
    return copy ? memcpy(copy, items, size) : NULL;
}

bool motion_copy(motion *copy, const motion *m) {
    motion made = *m;
    if (m->kind == MOTION_TIMELINE && m->count) {
        made.timeline.stops = duplicate(m->timeline.stops, m->count * sizeof(motion_stop));
        if (!made.timeline.stops) return false;
    } else if (m->kind == MOTION_TRANSITION && m->count > 1) {
        made.transition.changes = duplicate(m->transition.changes, m->count * sizeof(motion_change));
        if (!made.transition.changes) return false;
    }
    each_holding(&made, retain);
    *copy = made;
    return true;
}

void motion_finish(motion *m) {
    each_holding(m, release);
    if (m->kind == MOTION_TIMELINE && m->count) free(m->timeline.stops);
    if (m->kind == MOTION_TRANSITION && m->count > 1) free(m->transition.changes);
    memset(m, 0, sizeof *m);
}

static bool is_smooth(const curve *c) {
    return curve_kind(c) <= EASING_BEZIER;
}

static bool timeline_is_plain(const motion *m) {
    const motion_timeline *t = &m->timeline;
    if (timeline_speed(m) <= 0 || !is_smooth(t->curve)) return false;
    for (const motion_stop *stop = t->stops; m->count && stop < t->stops + m->count - 1; stop++)
        if (stop->at == stop[1].at || !is_smooth(stop->curve) || stop->value.kind != stop[1].value.kind ||
            value_equal(stop->value, stop[1].value))
            return false;
    return m->count || t->ends[0].kind == t->ends[1].kind;
}

static bool transition_is_plain(const motion *m) {
    const motion_change *c = &m->transition.only;
    return m->count == 1 && c->kind != CHANGE_FOLDED && is_smooth(c->curve);
}

void motion_classify(motion *m) {
    m->plain =
        m->kind == MOTION_TIMELINE ? timeline_is_plain(m) : m->kind == MOTION_TRANSITION && transition_is_plain(m);
}

double motion_first_cycle_end(const motion *m) {
    if (m->kind == MOTION_NONE || isfinite(m->end)) return m->end;
    double speed = timeline_speed(m);
    if (speed <= 0) return 0;
    const motion_timeline *t = &m->timeline;
    // One that starts part of the way in still takes a whole cycle to show everything.
    return t->anchor + (t->duration * (1 + m->alternate) - min_double(t->position, 0)) / speed;
}

static bool timeline_is_valid(const motion *m) {
    const motion_timeline *t = &m->timeline;
    if (!isfinite(t->anchor) || !isfinite(t->position) || !isfinite(t->rate) || !isfinite(t->delay) ||
        !isfinite(t->velocity) || !(t->duration >= 0 && t->duration <= DBL_MAX) || !(t->repeat > 0) ||
        isnan(t->duration * t->repeat) || !value_is_valid(m->property, t->declared))
        return false;
    if (!m->count) return value_is_valid(m->property, t->ends[0]) && value_is_valid(m->property, t->ends[1]);
    for (size_t i = 0; i < m->count; i++) {
        const motion_stop *stop = &t->stops[i];
        if (!(stop->at >= (i ? stop[-1].at : 0)) || curve_kind(stop->curve) == EASING_SPRING ||
            !value_is_valid(m->property, stop->value))
            return false;
    }
    return t->stops[0].at == 0 && t->stops[m->count - 1].at == 1 && curve_kind(t->curve) != EASING_SPRING;
}

static bool transition_is_valid(const motion *m) {
    const motion_transition *t = &m->transition;
    if (!m->count || m->count > TRANSITION_MAX_CHANGES || !isfinite(m->end) || m->cancelled ||
        !value_is_valid(m->property, t->target) || !value_is_valid(m->property, t->earlier_target))
        return false;
    const motion_change *changes = motion_changes(m);
    value base = changes[m->count - 1].kind == CHANGE_REPLACING ? t->earlier_target : t->target;
    for (const motion_change *c = changes; c < changes + m->count; c++) {
        if (!isfinite(c->start) || !(c->duration >= 0 && c->duration <= DBL_MAX) || !isfinite(c->velocity))
            return false;
        if (c->kind == CHANGE_REPLACING) {
            bool is_last = c == changes + m->count - 1,
                 gives_way = m->count == 2 && changes[1].kind == CHANGE_REPLACING;
            if (!(is_last || gives_way) || !value_is_valid(m->property, c->from)) return false;
        } else if (c->kind > CHANGE_REPLACING || !are_quantities(c->from, base) || !isfinite(c->from.number)) {
            return false;
        }
    }
    return true;
}

bool motion_is_valid(const motion *m) {
    if (m->kind == MOTION_NONE) return true;
    if (m->property >= PROPERTY_LIMIT || !(property_table[m->property].flags & SMOOTH) || isnan(m->end)) return false;
    return m->kind == MOTION_TIMELINE ? timeline_is_valid(m) : m->kind == MOTION_TRANSITION && transition_is_valid(m);
}
