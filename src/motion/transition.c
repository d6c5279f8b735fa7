// A transition is its target and the changes still in flight towards it. Either they are all additive, or the last
// replaces the rest once its delay is over. Only the last can be waiting, since the next change would replace it.
#include "motion/transition.h"

#include <stdlib.h>
#include <string.h>

#include "motion/sample.h"

// An entry laid out for editing. It holds what the entry held.
typedef struct {
    lilt_property property;
    value target, earlier_target;
    size_t count;
    motion_change changes[TRANSITION_MAX_CHANGES + 1];
} flight;

static void unpack(flight *f, motion *m, lilt_property property, value rest) {
    f->property = property;
    f->count = 0;
    f->earlier_target = (value){.kind = VALUE_UNSET};
    if (m->kind != MOTION_TRANSITION) {
        f->target = value_retain(rest);
        motion_finish(m);
        return;
    }
    f->target = m->transition.target;
    f->earlier_target = m->transition.earlier_target;
    f->count = m->count;
    memcpy(f->changes, motion_changes(m), m->count * sizeof *f->changes);
    if (m->count > 1) free(m->transition.changes);
    memset(m, 0, sizeof *m);
}

static double change_end(const motion_change *c) {
    return c->start + c->duration;
}

// An entry that borrows from the flight, which has at least one change.
static motion view_of(flight *f) {
    motion m = {.property = (uint16_t)f->property,
                .kind = MOTION_TRANSITION,
                .count = (uint32_t)f->count,
                .transition = {f->target, f->earlier_target, .changes = f->changes}};
    if (f->count == 1) m.transition.only = f->changes[0];
    const motion_change *last = &f->changes[f->count - 1];
    m.end = change_end(last);
    for (const motion_change *c = f->changes; last->kind != CHANGE_REPLACING && c < last; c++)
        m.end = max_double(m.end, change_end(c));
    return m;
}

static void remove_change(flight *f, size_t index) {
    value_release(f->changes[index].from);
    curve_release(f->changes[index].curve);
    f->count--;
    memmove(&f->changes[index], &f->changes[index + 1], (f->count - index) * sizeof *f->changes);
}

static void keep_newest(flight *f, size_t count) {
    while (f->count > count) remove_change(f, 0);
}

// Drops the change that has not begun, and those that have nothing more to show.
static void prune(flight *f, double time) {
    if (f->count && time < f->changes[f->count - 1].start) {
        remove_change(f, f->count - 1);
        value_assign(&f->target, f->earlier_target);
    }
    if (f->count && f->changes[f->count - 1].kind == CHANGE_REPLACING) keep_newest(f, 1);
    for (size_t i = f->count; i-- > 0;)
        if (time >= change_end(&f->changes[i])) remove_change(f, i);
}

// Makes the change at `kept` carry on from `time` for both itself and the later one at `other`, which goes.
static motion_change *absorb(flight *f, size_t kept, size_t other, double time) {
    motion_change *c = &f->changes[kept];
    spring_state mine = change_state(c, time), theirs = change_state(&f->changes[other], time);
    c->duration = max_double(change_end(c), change_end(&f->changes[other])) - time;
    c->start = time;
    c->from.number = mine.displacement + theirs.displacement;
    c->velocity = mine.velocity + theirs.velocity;
    remove_change(f, other);
    return c;
}

// A spring's equation is linear, so the sum of two motions of the same spring is another.
static void merge_springs(flight *f, const curve *spring_curve, double time) {
    size_t kept = 0;
    while (f->changes[kept].curve != spring_curve) kept++;
    for (size_t i = f->count - 1; i > kept; i--) {
        if (f->changes[i].curve != spring_curve || time < f->changes[i].start) continue;
        motion_change *c = absorb(f, kept, i, time);
        c->duration = spring_settling_time(&spring_curve->spring, (spring_state){c->from.number, c->velocity});
    }
}

// The two oldest become one cubic with the same offset and velocity.
static void fold_oldest(flight *f, double time) {
    motion_change *c = absorb(f, 0, 1, time);
    curve_release(c->curve);
    c->curve = NULL;
    c->kind = CHANGE_FOLDED;
}

// Makes `c` start from what is on screen at `when`. False if that cannot be interpolated with `to`.
static bool start_from_screen(flight *f, motion_change *c, value to, double when) {
    value_assign(&c->from, f->target);
    if (f->count) {
        motion older = view_of(f);
        motion_sample(&older, when, &c->from);
    }
    return value_can_mix(f->property, c->from, to);
}

// Leaves nothing in flight if the value snaps. False without memory.
static bool add_change(flight *f, const transition_spec *spec, value to, double time, curve_set *curves) {
    bool additive = are_quantities(f->target, to) && !(f->count && f->changes[0].kind == CHANGE_REPLACING);
    motion_change c = {additive ? CHANGE_ADDITIVE : CHANGE_REPLACING, .start = time + spec->delay,
                       .duration = spec->duration};
    if (additive) c.from = (value){to.kind, .number = f->target.number - to.number};
    bool mixes = additive || start_from_screen(f, &c, to, max_double(c.start, time));
    bool ok = !mixes || curve_acquire(curves, &spec->easing, &c.curve);
    bool is_spring = curve_kind(c.curve) == EASING_SPRING;
    if (is_spring) {
        c.velocity = f->count ? 0 : spec->easing.velocity;
        c.duration = spring_settling_time(&c.curve->spring, (spring_state){additive ? c.from.number : -1, c.velocity});
    }
    f->changes[f->count++] = c;
    value_assign(&f->earlier_target, f->target);
    value_assign(&f->target, to);

    if (!mixes || !ok || change_end(&c) <= time)
        keep_newest(f, 0);
    else if (!additive && c.start <= time)
        keep_newest(f, 1);
    else if (additive && is_spring)
        merge_springs(f, c.curve, time);
    if (f->count > TRANSITION_MAX_CHANGES) fold_oldest(f, time);
    return ok;
}

bool transition_retarget(motion *m, lilt_property property, const transition_spec *spec, value from, value to,
                         double time, curve_set *curves) {
    bool takes_time = spec && (spec->easing.kind == EASING_SPRING || spec->duration + spec->delay > 0);
    if (!takes_time || !(property_table[property].flags & SMOOTH)) {
        motion_finish(m);
        return true;
    }
    if (time >= m->end) motion_finish(m);
    flight f;
    unpack(&f, m, property, from);
    prune(&f, time);
    bool ok = value_equal(f.target, to) || add_change(&f, spec, to, time, curves);
    if (f.count) {
        motion view = view_of(&f);
        motion_classify(&view);
        ok = motion_copy(m, &view);
    }
    keep_newest(&f, 0);
    value_release(f.target);
    value_release(f.earlier_target);
    return ok;
}
