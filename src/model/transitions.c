// Transitions: the rules that a node declares, and the motion that a change to a resting value then starts.
#include "model/extras.h"
#include "model/resolve.h"
#include "model/styles.h"
#include "model/track.h"
#include "motion/transition.h"

static bool check_state(lilt_scene *scene, lilt_state state) {
    return (unsigned)state < LILT_STATE_COUNT || scene_fail(scene, LILT_ERROR_INVALID, "%d is not a state", (int)state);
}

static void remove_rules(node *n, lilt_state state, const lilt_property *only) {
    if (!n->extras) return;
    transition_rule *rules = n->extras->transitions.items;
    for (size_t i = n->extras->transitions.count; i-- > 0;)
        if (rules[i].state == state && (!only || rules[i].property == *only))
            rules[i] = rules[--n->extras->transitions.count];
}

bool lilt_node_transition(lilt_scene *scene, lilt_node handle, lilt_property property, const lilt_transition *given) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n) return false;
    if (!given) return scene_fail(scene, LILT_ERROR_INVALID, "%s: the transition is NULL", __func__);
    if (!check_state(scene, given->state)) return false;
    transition_rule rule = {.state = given->state, .property = property};
    lilt_error error;
    if ((property != LILT_ALL && !node_check_property(n, property, &error)) ||
        !transition_spec_import(property, given, &rule.spec, &error)) {
        error_prefix_place(&error, "transition.%s",
                           lilt_property_name(property) ? lilt_property_name(property) : "all");
        return scene_keep_error(scene, &error);
    }
    if (!node_need_extras(scene, n)) return false;
    remove_rules(n, rule.state, &property);
    return array_push(&n->extras->transitions, rule) || scene_no_memory(scene);
}

bool lilt_node_clear_transitions(lilt_scene *scene, lilt_node handle, lilt_state state) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n || !check_state(scene, state)) return false;
    remove_rules(n, state, NULL);
    return true;
}

// `transition` is one key of a style, so the strongest state that has any rule hides all those of the others.
static const transition_spec *spec_in_force(const node *n, lilt_property property) {
    const transition_rule *found = NULL;
    lilt_state strongest = LILT_NORMAL;
    for (size_t i = 0; n->extras && i < n->extras->transitions.count; i++) {
        const transition_rule *rule = &n->extras->transitions.items[i];
        if (rule->state < strongest || (rule->state != LILT_NORMAL && !node_is_in_state(n, rule->state))) continue;
        if (rule->state > strongest) found = NULL;
        strongest = rule->state;
        if (rule->property == property || (rule->property == LILT_ALL && !found)) found = rule;
    }
    return found ? &found->spec : NULL;
}

// Whether the batch that brought the node is yet to be sent, or to reach a live display.
static bool is_unseen(const lilt_scene *scene, const node *n) {
    uint32_t batches_since = (uint32_t)scene->version + 1 - n->born;
    return batches_since <= scene->host.unseen_batches(scene->host.presenter);
}

bool transitions_may_start(const lilt_scene *scene, const node *n, lilt_property property) {
    return node_has(n, NODE_COMMITTED) && (property_table[property].flags & SMOOTH) && spec_in_force(n, property) &&
           !is_unseen(scene, n);
}

static void retarget(lilt_scene *scene, track *t, const transition_spec *spec, value from, value to, double time) {
    from = value_retain(from); // it may be the entry's own
    if (!transition_retarget(&t->entry, t->property, spec, from, to, time, scene->motion->curves))
        scene_no_memory(scene);
    value_release(from);
    if (t->entry.kind == MOTION_NONE) {
        track_destroy(scene, t);
    } else if (motion_end(&t->entry) <= time) {
        track_end(scene, t, time);
    } else {
        track_set_follows(scene, t, node_value_follows(t->node, t->property));
        track_run(scene, t, time);
    }
}

void transitions_start(lilt_scene *scene, node *n, lilt_property property, value from) {
    value to;
    if (node_running_track(n, property) || !node_resolve_resting(scene, n, property, &to)) return;
    track *t = value_equal(from, to) ? NULL : node_need_track(scene, n, property, TRACK_TRANSITION);
    if (t) retarget(scene, t, spec_in_force(n, property), from, to, scene->commit_time);
    value_release(to);
}

// One in flight heads for where the property now rests, whether the node's own value moved that or an inherited one.
static void follow(lilt_scene *scene, track *t) {
    value to;
    if (!node_resolve_resting(scene, t->node, t->property, &to)) return;
    if (!value_equal(to, t->entry.transition.target)) {
        retarget(scene, t, spec_in_force(t->node, t->property), t->entry.transition.target, to, scene->commit_time);
    } else {
        track_set_follows(scene, t, node_value_follows(t->node, t->property));
        if (t->reassign) track_run(scene, t, scene->commit_time);
    }
    value_release(to);
}

void transitions_commit(lilt_scene *scene, node *n) {
    for (track *t = n->tracks, *next; t; t = next) {
        next = t->next;
        if (t->kind == TRACK_TRANSITION)
            follow(scene, t);
        else if (t->kind == TRACK_FADE && t->reassign)
            track_run(scene, t, scene->commit_time);
    }
}

void transitions_drop(lilt_scene *scene, node *n, lilt_property property) {
    track *t = node_running_track(n, property);
    if (t && t->kind != TRACK_TIMELINE) track_destroy(scene, t);
}

void node_fade(lilt_scene *scene, node *n, lilt_property property, double from, double delay, double duration) {
    if (!node_has(n, NODE_COMMITTED)) return;
    track *t = node_need_track(scene, n, property, TRACK_FADE);
    if (!t) return;
    motion_finish(&t->entry);
    const value *rest = style_find_resting(&n->style, property);
    retarget(scene, t, &(transition_spec){.duration = duration, .delay = delay},
             (value){.kind = VALUE_NUMBER, .number = from}, rest ? *rest : property_default(property),
             lilt_scene_now(scene));
}
