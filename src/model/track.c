// Who runs a track, when it ends, and the frame clock that runs those that nobody else takes.
#include "model/track.h"

#include "model/boxes.h"
#include "model/styles.h"

#define TRACK_OF(pointer, member) ((track *)((char *)(pointer)-offsetof(track, member)))

bool scene_motion_init(lilt_scene *scene) {
    scene->motion = calloc(1, sizeof *scene->motion);
    if (scene->motion) scene->motion->curves = curve_set_create();
    return scene->motion && scene->motion->curves;
}

void scene_motion_finish(lilt_scene *scene) {
    struct scene_motion *m = scene->motion;
    if (!m) return;
    if (m->curves) curve_set_destroy(m->curves);
    array_finish(&m->ends.heap);
    array_finish(&m->wakes.heap);
    array_finish(&m->moving);
    free(m);
}

track *node_find_track(const node *n, lilt_property property, track_kind kind) {
    track *t = n->tracks;
    while (t && (t->property != property || t->kind != kind)) t = t->next;
    return t;
}

track *node_running_track(const node *n, lilt_property property) {
    track *t = n->tracks;
    while (t && (t->property != property || t->runner == RUNNER_NONE)) t = t->next;
    return t;
}

bool node_is_moving(const node *n) {
    const track *t = n->tracks;
    while (t && t->runner == RUNNER_NONE) t = t->next;
    return t != NULL;
}

track *node_need_track(lilt_scene *scene, node *n, lilt_property property, track_kind kind) {
    track *t = node_find_track(n, property, kind);
    if (t) return t;
    struct scene_motion *m = scene->motion;
    size_t total = m->track_count + 1;
    if (array_reserve(&m->ends.heap, total) && array_reserve(&m->wakes.heap, total) && array_reserve(&m->moving, total))
        t = malloc(sizeof *t);
    if (!t) {
        scene_no_memory(scene);
        return NULL;
    }
    *t = (track){.node = n, .property = property, .kind = kind, .shown = {.overlay = true, .property = property}};
    track **last = &n->tracks;
    while (*last) last = &(*last)->next;
    *last = t;
    m->track_count = total;
    return t;
}

void track_set_follows(lilt_scene *scene, track *t, bool follows) {
    scene->motion->follower_count += follows - t->follows;
    t->follows = follows;
}

void track_destroy(lilt_scene *scene, track *t) {
    track_stop(scene, t);
    track_set_follows(scene, t, false);
    track **link = &t->node->tracks;
    while (*link != t) link = &(*link)->next;
    *link = t->next;
    scene->motion->track_count--;
    motion_finish(&t->entry);
    if (t->declared != t->spec) timeline_spec_destroy(t->declared);
    timeline_spec_destroy(t->spec);
    array_finish(&t->controls);
    free(t);
}

// The frame clock. A track that it runs is either among those that move, or asleep until its value next changes.

static void set_moving(struct scene_motion *m, track *t, bool moving) {
    if (moving == (t->moving_place != 0)) return;
    if (moving) {
        m->moving.items[m->moving.count++] = t;
        t->moving_place = (uint32_t)m->moving.count;
        return;
    }
    track *last = m->moving.items[--m->moving.count];
    m->moving.items[t->moving_place - 1] = last;
    last->moving_place = t->moving_place;
    t->moving_place = 0;
}

// Shows t->shown, or with VALUE_UNSET whatever rests under it.
static void show(lilt_scene *scene, const track *t) {
    node *n = t->node;
    if (t->runner == RUNNER_LAYOUT) {
        if (!style_put(&n->style, t->shown)) scene_no_memory(scene);
        if (node_has(n, NODE_COMMITTED)) node_announce(scene, n, t->property);
    } else if (node_has(n, NODE_SENT)) {
        scene_send(scene, &(command){COMMAND_SET_OVERLAY, n->id, .as.overlay = t->shown});
    }
}

static void tick(lilt_scene *scene, track *t, double time) {
    value before = t->shown; // a compound may be written over, and counts as changed
    bool holding = motion_sample(&t->entry, time, &t->shown) != MOTION_MOVING;
    if (value_take_mix_failure(&t->shown)) scene_no_memory(scene);
    if (before.kind == VALUE_COMPOUND || !value_equal(before, t->shown)) show(scene, t);
    double next = holding ? motion_next_change(&t->entry, time) : time;
    set_moving(scene->motion, t, next <= time);
    if (next > time || t->wake.place) deadlines_set(&scene->motion->wakes, &t->wake, next > time ? next : INFINITY);
}

bool frame_clock_tick(lilt_scene *scene, double time) {
    struct scene_motion *m = scene->motion;
    if (time == m->last_tick) return false;
    m->last_tick = time;
    for (timer *woken; (woken = deadlines_take(&m->wakes, time));) set_moving(m, TRACK_OF(woken, wake), true);
    size_t count = m->moving.count;
    // Backwards, since one that falls asleep is replaced by the last.
    for (size_t i = count; i-- > 0;) tick(scene, m->moving.items[i], time);
    return count > 0;
}

double frame_clock_deadline(const lilt_scene *scene) {
    const struct scene_motion *m = scene->motion;
    double next_frame = m->last_tick + scene->frame_interval;
    return m->moving.count > 0 ? next_frame : max_double(deadlines_next(&m->wakes), next_frame);
}

// Runners.

static lilt_answer offer(lilt_scene *scene, track *t) {
    const lilt_presenter *host = &scene->motion->presenter;
    if (!host->animate || t->property >= LILT_PROPERTY_COUNT) return LILT_ANSWER_PASS;
    bool was_locked = scene->locked;
    scene->locked = t->offered = true;
    lilt_answer answer = host->animate(scene, node_handle(scene, t->node), t->property, &t->entry, host->user);
    scene->locked = was_locked;
    return answer;
}

static void withdraw_offer(lilt_scene *scene, track *t) {
    const lilt_presenter *host = &scene->motion->presenter;
    bool owed = t->offered && host->cancel, was_locked = scene->locked;
    t->offered = false;
    if (!owed) return;
    scene->locked = true;
    host->cancel(scene, node_handle(scene, t->node), t->property, host->user);
    scene->locked = was_locked;
}

static track_runner choose_runner(lilt_scene *scene, track *t) {
    if (node_cost(t->node, t->property) >= COST_SHAPING) {
        withdraw_offer(scene, t);
        return RUNNER_LAYOUT;
    }
    lilt_answer answer = offer(scene, t);
    if (answer == LILT_ANSWER_TAKE) return RUNNER_HOST;
    return answer == LILT_ANSWER_PASS && scene->host.runs_motion ? RUNNER_RENDER : RUNNER_MODEL;
}

static void dismiss_runner(lilt_scene *scene, track *t) {
    set_moving(scene->motion, t, false);
    deadlines_set(&scene->motion->wakes, &t->wake, INFINITY);
    value_assign(&t->shown, (value){.kind = VALUE_UNSET});
    if (t->runner != RUNNER_NONE && t->runner != RUNNER_HOST) show(scene, t);
    t->runner = RUNNER_NONE;
}

void track_run(lilt_scene *scene, track *t, double time) {
    track_runner runner = choose_runner(scene, t);
    if (runner != t->runner || t->reassign) dismiss_runner(scene, t);
    t->runner = runner;
    t->reassign = false;
    deadlines_set(&scene->motion->ends, &t->end, motion_end(&t->entry));
    if (runner == RUNNER_RENDER) scene_send(scene, &(command){COMMAND_SET_MOTION, t->node->id, .as.motion = &t->entry});
    if (runner == RUNNER_MODEL || runner == RUNNER_LAYOUT) tick(scene, t, time);
    boxes_motion_changed(scene, t->node, t->property);
}

void track_stop(lilt_scene *scene, track *t) {
    if (t->runner == RUNNER_NONE) return;
    dismiss_runner(scene, t);
    deadlines_set(&scene->motion->ends, &t->end, INFINITY);
    withdraw_offer(scene, t);
    if (node_has(t->node, NODE_COMMITTED)) boxes_motion_changed(scene, t->node, t->property);
}

void track_end(lilt_scene *scene, track *t, double time) {
    lilt_event_type type = t->kind == TRACK_TIMELINE ? LILT_EVENT_ANIMATION_END : LILT_EVENT_TRANSITION_END;
    if (t->kind != TRACK_FADE && scene_wants_event(scene, t->node, type))
        scene_queue_event(scene, &(lilt_event){type, time, node_handle(scene, t->node), .property = t->property});
    scene->unsettled = t->finished = true;
    if (t->kind == TRACK_TIMELINE) {
        track_stop(scene, t);
    } else {
        track_destroy(scene, t);
    }
}

bool tracks_end_due(lilt_scene *scene, double time) {
    bool ticked = false;
    for (timer *due; (due = deadlines_take(&scene->motion->ends, time));) {
        track *t = TRACK_OF(due, end);
        ticked |= t->runner == RUNNER_MODEL || t->runner == RUNNER_LAYOUT;
        // The render side drops an entry that runs out by itself, and so needs telling no more than a host would.
        if (t->runner == RUNNER_RENDER) t->runner = RUNNER_HOST;
        track_end(scene, t, motion_end(&t->entry));
    }
    return ticked;
}

void tracks_leave(lilt_scene *scene, node *n) {
    for (track *t = n->tracks, *next; t; t = next) {
        next = t->next;
        if (t->kind != TRACK_TIMELINE) {
            track_destroy(scene, t);
            continue;
        }
        track_stop(scene, t);
        t->stopped = true;
    }
}

void tracks_destroy(lilt_scene *scene, node *n) {
    n->flags &= ~(NODE_IN_TREE | NODE_SENT | NODE_COMMITTED); // as the scene is destroyed, nobody needs telling
    for (track *t = n->tracks, *next; t; t = next) {
        next = t->next;
        track_destroy(scene, t);
    }
}

void tracks_reassign(lilt_scene *scene, node *n) {
    for (track *t = n->tracks; t; t = t->next) t->reassign = true;
    if (n->tracks) node_mark_dirty(scene, n);
}

void tracks_wake_followers(lilt_scene *scene, node *top) {
    for (node *n = scene->motion->follower_count > 0 ? top : NULL; n; n = node_after(n, top))
        for (const track *t = n->tracks; t; t = t->next)
            if (t->follows) node_mark_dirty(scene, n);
}

bool lilt_scene_set_presenter(lilt_scene *scene, const lilt_presenter *given) {
    if (!scene_enter(scene, __func__)) return false;
    if (given && !given->animate) return scene_fail(scene, LILT_ERROR_INVALID, "%s: `animate` is NULL", __func__);
    for (node *n = scene->root; n; n = node_after(n, scene->root)) {
        for (track *t = n->tracks; t; t = t->next) withdraw_offer(scene, t);
        tracks_reassign(scene, n);
    }
    scene->motion->presenter = given ? *given : (lilt_presenter){0};
    return true;
}

double lilt_scene_motion_end(const lilt_scene *scene) {
    double end = 0;
    for (const node *n = scene_is_callers(scene) ? scene->root : NULL; n; n = node_after(n, scene->root))
        for (const track *t = n->tracks; t; t = t->next)
            if (t->runner != RUNNER_NONE) end = max_double(end, motion_first_cycle_end(&t->entry));
    return end;
}
