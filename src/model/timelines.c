// The life of a timeline: declared, kept or restarted, steered, stopped by a rule, and finished.
//
// Declarations and playback control both wait for the commit. So only the net change counts, a timeline can be declared
// and paused together, and everything in a commit happens at one time.
#include "model/resolve.h"
#include "model/styles.h"
#include "model/track.h"

static bool keep_error(lilt_scene *scene, lilt_property property, lilt_error *error) {
    const char *name = lilt_property_name(property);
    if (name) error_prefix_place(error, "animation.%s", name);
    return scene_keep_error(scene, error);
}

// Takes `spec`.
static void declare(lilt_scene *scene, track *t, timeline_spec *spec) {
    t->removed = false;
    if (t->declared && timeline_spec_equal(spec, t->declared)) {
        timeline_spec_destroy(spec);
        return;
    }
    if (t->declared != t->spec) timeline_spec_destroy(t->declared);
    if (t->spec && timeline_spec_equal(spec, t->spec)) {
        timeline_spec_destroy(spec);
        spec = t->spec;
    }
    t->declared = spec;
    t->controls.count = 0; // they were meant for the timeline that this one replaces
    node_mark_dirty(scene, t->node);
}

static bool is_meant(const track *t, lilt_property property) {
    return t->kind == TRACK_TIMELINE && !t->removed && (property == LILT_ALL || property == t->property);
}

static timeline_spec *import_timeline(lilt_scene *scene, node *n, lilt_property property, const lilt_timeline *given,
                                      lilt_error *error) {
    timeline_spec *spec = timeline_spec_create(property, given, error);
    for (size_t i = 0; spec && i < spec->stop_count; i++) {
        if (node_admit_value(scene, n, spec->stops[i].value, error)) continue;
        timeline_spec_destroy(spec);
        return NULL;
    }
    return spec;
}

bool lilt_node_animate(lilt_scene *scene, lilt_node handle, lilt_property property, const lilt_timeline *given) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n) return false;
    lilt_error error;
    if ((given || property != LILT_ALL) && !node_check_property(n, property, &error))
        return keep_error(scene, property, &error);
    if (!given) {
        for (track *t = n->tracks; t; t = t->next)
            if (is_meant(t, property)) t->removed = true;
        if (n->tracks) node_mark_dirty(scene, n);
        return true;
    }
    timeline_spec *spec = import_timeline(scene, n, property, given, &error);
    if (!spec) return keep_error(scene, property, &error);
    track *t = node_need_track(scene, n, property, TRACK_TIMELINE);
    if (t) {
        declare(scene, t, spec);
    } else {
        timeline_spec_destroy(spec);
    }
    return t != NULL;
}

bool lilt_node_check_timeline(lilt_scene *scene, lilt_node handle, lilt_property property, lilt_error *error) {
    const node *n = scene_find_node(scene, handle);
    if (!n) return scene_explain_handle(scene, handle, __func__, error);
    if (!property_check(property, error)) return false;
    const track *t = node_find_track(n, property, TRACK_TIMELINE);
    bool in_question = t && !t->removed && t->declared != t->spec && t->declared->uses_declared;
    value declared;
    if (!in_question || !node_resolve_declared(scene, n, property, &declared)) return true;
    bool sound = timeline_spec_check_declared(t->declared, declared, error);
    value_release(declared);
    return sound;
}

static bool add_control(lilt_scene *scene, lilt_node handle, lilt_property property, control c, const char *call) {
    node *n = scene_enter_node(scene, handle, call);
    if (!n) return false;
    lilt_error error;
    if (property != LILT_ALL && !node_check_property(n, property, &error)) return scene_keep_error(scene, &error);
    if (!isfinite(c.amount))
        return scene_fail(scene, LILT_ERROR_INVALID, "a timeline's %s must be finite",
                          c.kind == CONTROL_SEEK ? "time" : "rate");
    bool found = false;
    for (track *t = n->tracks; t; t = t->next) {
        if (!is_meant(t, property)) continue;
        if (!array_reserve(&t->controls, t->controls.count + 1)) return scene_no_memory(scene);
        found = true;
    }
    if (!found && property != LILT_ALL)
        return scene_fail(scene, LILT_ERROR_INVALID, "the node has no timeline on \"%s\"",
                          property_table[property].name);
    for (track *t = n->tracks; t; t = t->next)
        if (is_meant(t, property)) t->controls.items[t->controls.count++] = c;
    if (found) node_mark_dirty(scene, n);
    return true;
}

bool lilt_node_pause(lilt_scene *scene, lilt_node handle, lilt_property property) {
    return add_control(scene, handle, property, (control){CONTROL_PAUSE, 0}, __func__);
}

bool lilt_node_play(lilt_scene *scene, lilt_node handle, lilt_property property) {
    return add_control(scene, handle, property, (control){CONTROL_PLAY, 0}, __func__);
}

bool lilt_node_cancel(lilt_scene *scene, lilt_node handle, lilt_property property) {
    return add_control(scene, handle, property, (control){CONTROL_CANCEL, 0}, __func__);
}

bool lilt_node_seek(lilt_scene *scene, lilt_node handle, lilt_property property, double time) {
    return add_control(scene, handle, property, (control){CONTROL_SEEK, time}, __func__);
}

bool lilt_node_set_rate(lilt_scene *scene, lilt_node handle, lilt_property property, double rate) {
    return add_control(scene, handle, property, (control){CONTROL_RATE, rate}, __func__);
}

static bool start(lilt_scene *scene, track *t, timeline_context context) {
    lilt_error error;
    if (!timeline_spec_check_declared(t->declared, context.declared, &error)) {
        if (scene->failure.code != LILT_OK) return false; // it would not be kept, and finding its place takes time
        error_prefix_place(&error, "style.animation.%s", property_table[t->property].name);
        lilt_node_locate_error(scene, node_handle(scene, t->node), &error);
        return scene_keep_error(scene, &error);
    }
    if (!timeline_start(&t->entry, t->declared, context, scene->commit_time, scene->motion->curves))
        return scene_no_memory(scene);
    timeline_spec_destroy(t->spec);
    t->spec = t->declared;
    t->finished = t->stopped = false;
    return true;
}

// Brings the entry up to date with the declaration and with the node's values. False if it cannot start.
static bool refresh_entry(lilt_scene *scene, track *t, bool *changed) {
    node *n = t->node;
    timeline_context context = {.color = t->declared->uses_current_color ? node_resting_color(n) : 0};
    if (!node_resolve_resting(scene, n, t->property, &context.declared)) return false;
    track_set_follows(scene, t,
                      t->declared->uses_current_color ||
                          (t->declared->uses_declared && node_value_follows(n, t->property)));
    bool usable = true;
    if (t->declared != t->spec) {
        *changed = usable = start(scene, t, context);
    } else if (!timeline_update(&t->entry, t->spec, context, scene->commit_time, scene->motion->curves, changed)) {
        scene_no_memory(scene);
    }
    value_release(context.declared);
    return usable;
}

static void apply_control(lilt_scene *scene, track *t, control c) {
    double time = scene->commit_time;
    bool possible = true;
    switch (c.kind) {
    case CONTROL_PAUSE: possible = timeline_pause(&t->entry, time); break;
    case CONTROL_PLAY: possible = timeline_play(&t->entry, time); break;
    case CONTROL_CANCEL: timeline_cancel(&t->entry); break;
    case CONTROL_SEEK: timeline_seek(&t->entry, time, c.amount); break;
    case CONTROL_RATE: timeline_set_rate(&t->entry, time, c.amount); break;
    }
    if (!possible)
        scene_fail(scene, LILT_ERROR_INVALID, "the endless timeline on \"%s\" has no end to run backwards from",
                   property_table[t->property].name);
    if (motion_end(&t->entry) > time) t->finished = false;
}

// Leaves the entry at the end that it was heading for, so that later control finds it there.
static void skip_to_end(track *t, double time) {
    const motion_timeline *timeline = &t->entry.timeline;
    if (t->entry.paused) timeline_play(&t->entry, time);
    double end = nextafter(timeline->delay + timeline->duration * timeline->repeat, INFINITY); // never rounded short
    timeline_seek(&t->entry, time, timeline->rate < 0 ? 0 : end);
}

static void commit_timeline(lilt_scene *scene, track *t) {
    double time = scene->commit_time;
    bool changed = false;
    if (t->removed || !refresh_entry(scene, t, &changed)) {
        if (t->removed || !scene->lost_batch) track_destroy(scene, t); // otherwise the next commit tries again
        return;
    }
    // A stopped timeline waits at the top, unless the application is holding it somewhere.
    if (t->stopped && !t->finished && !t->entry.paused && !t->entry.cancelled) timeline_restart(&t->entry, time);
    for (size_t i = 0; i < t->controls.count; i++) apply_control(scene, t, t->controls.items[i]);
    changed |= t->controls.count > 0 || t->reassign;
    t->controls.count = 0;
    t->stopped = !scene->visible || scene->reduced_motion || node_has(t->node, NODE_HIDDEN);

    bool live = !t->finished && !t->entry.cancelled;
    bool skipped = live && scene->reduced_motion && t->spec->repeat < INFINITY;
    if (skipped) skip_to_end(t, time);
    if (skipped || (live && motion_end(&t->entry) <= time)) {
        track_end(scene, t, time);
    } else if (!live || t->stopped) {
        track_stop(scene, t);
    } else if (changed || t->runner == RUNNER_NONE) {
        transitions_drop(scene, t->node, t->property);
        track_run(scene, t, time);
    }
}

static track *timeline_from(track *t) {
    while (t && t->kind != TRACK_TIMELINE) t = t->next;
    return t;
}

// Each step may destroy its own track, and any transition's.
void timelines_commit(lilt_scene *scene, node *n) {
    for (track *t = timeline_from(n->tracks), *next; t; t = next) {
        next = timeline_from(t->next);
        commit_timeline(scene, t);
    }
}
