// The commit's work on styles: which values now rest somewhere else, and who must hear of it.
//
// All the changes are found before any is applied, so that a transition from an inherited value starts from what was
// on screen even if the ancestor changes in the same commit.
#include "model/styles.h"

#include "model/boxes.h"
#include "model/content.h"
#include "model/extras.h"
#include "model/group_box.h"
#include "model/resolve.h"
#include "model/track.h"
#include "model/tree.h"

static bool is_sent(const node *n, lilt_property property) {
    return node_cost(n, property) <= COST_GEOMETRY || (property_table[property].flags & SHARED);
}

static void send_values(lilt_scene *scene, const node *n, const value *values, size_t count) {
    scene_send(scene, &(command){COMMAND_SET_PROPERTIES, n->id, .as.properties = {values, count}});
}

static value own_value(const style *s, lilt_property property) {
    const value *found = style_find_resting(s, property);
    return found ? *found : (value){.kind = VALUE_UNSET, .property = property};
}

// The value in the strongest of the node's states that has one.
static value layered_value(const node *n, lilt_property property) {
    for (int state = LILT_STATE_COUNT - 1; state > LILT_NORMAL; state--) {
        const value *found = node_is_in_state(n, state) ? style_find(&n->extras->layers[state], property) : NULL;
        if (found) return *found;
    }
    return own_value(&n->extras->layers[LILT_NORMAL], property);
}

// Lists the change and makes room for it, unless it is none or is listed since `first`, the node's first.
static bool note_change(lilt_scene *scene, node *n, value to, size_t first) {
    struct scene_styles *styles = scene->styles;
    value before = own_value(&n->style, to.property);
    if (value_equal(to, before)) return true;
    for (size_t i = first; i < styles->changes.count; i++)
        if (styles->changes.items[i].to.property == to.property) return true;
    if (!array_reserve(&styles->changes, styles->changes.count + 1) ||
        (before.kind == VALUE_UNSET && !style_reserve(&n->style, n->style.count + styles->changes.count - first + 1)))
        return false;
    style_change *change = &styles->changes.items[styles->changes.count++];
    *change = (style_change){.node = n, .to = value_retain(to)};
    if (transitions_may_start(scene, n, to.property))
        node_resolve_shown(scene, n, to.property, scene->commit_time, &change->from);
    return true;
}

// It may be done again after a failure.
static bool find_changes(lilt_scene *scene, node *n) {
    size_t first = scene->styles->changes.count;
    style *layers = n->extras ? n->extras->layers : NULL;
    bool ok = true;
    for (uint32_t i = n->edits; ok && i; i = scene->styles->edits.items[i - 1].earlier) {
        style_edit *edit = &scene->styles->edits.items[i - 1];
        value v = edit->value;
        // An equal declaration changes nothing, so it leaves a forced value, such as the wheel's, alone.
        if (layers && edit->declared && !value_equal(v, own_value(&layers[LILT_NORMAL], v.property))) {
            edit->restated = true;
            ok = style_put(&layers[LILT_NORMAL], v);
        }
        if (ok && (!layers || edit->restated))
            ok = note_change(scene, n, layers ? layered_value(n, v.property) : v, first);
    }
    for (int state = LILT_HOVER; layers && state < LILT_STATE_COUNT; state++)
        for (uint16_t i = 0; ok && ((n->states ^ n->committed_states) >> state & 1) && i < layers[state].count; i++)
            ok = note_change(scene, n, layered_value(n, layers[state].values[i].property), first);
    return ok;
}

void node_announce(lilt_scene *scene, node *n, lilt_property property) {
    content_value_changed(scene, n, property);
    boxes_value_changed(scene, n, property);
    group_box_value_changed(scene, n, property);
}

// Applies the changes of one node, which start at `changes`, and returns how many there were.
static size_t apply_changes(lilt_scene *scene, const style_change *changes, size_t limit) {
    node *n = changes->node;
    value sent[LILT_PROPERTY_COUNT];
    size_t count = 0, sent_count = 0;
    bool inherited = false;
    for (; count < limit && changes[count].node == n; count++) {
        value to = changes[count].to;
        style_put(&n->style, to); // room was made when it was listed
        if (!node_has(n, NODE_COMMITTED)) continue;
        if (is_sent(n, to.property)) sent[sent_count++] = to;
        inherited |= property_inherits(to.property);
        node_announce(scene, n, to.property);
    }
    if (sent_count > 0) send_values(scene, n, sent, sent_count);
    if (inherited) tracks_wake_followers(scene, n);
    return count;
}

void node_send_style(lilt_scene *scene, const node *n) {
    value sent[PROPERTY_LIMIT];
    size_t count = 0;
    for (uint16_t i = 0; i < n->style.count; i++) {
        const value *v = &n->style.values[i];
        if (!v->overlay && is_sent(n, v->property)) sent[count++] = *v;
    }
    if (count > 0) send_values(scene, n, sent, count);
}

static void enter(lilt_scene *scene, node *n) {
    if (!node_has(n, NODE_SENT)) node_send(scene, n);
    node_send_style(scene, n);
    n->flags |= NODE_COMMITTED;
    n->born = (uint32_t)scene->version + 1;
    content_node_entered(scene, n);
    boxes_node_entered(scene, n);
}

// Goes down only as far as the flag changes, so the dirty nodes may come in any order.
static void update_hidden(lilt_scene *scene, node *top) {
    for (node *n = top; n;) {
        const value *display = style_find(&n->style, LILT_DISPLAY);
        bool hidden = (n->parent && node_has(n->parent, NODE_HIDDEN)) || (display && display->keyword == DISPLAY_NONE);
        if (hidden == node_has(n, NODE_HIDDEN)) {
            n = node_after_subtree(n, top);
            continue;
        }
        n->flags ^= NODE_HIDDEN;
        if (n->tracks) node_mark_dirty(scene, n);
        n = node_after(n, top);
    }
}

bool styles_commit(lilt_scene *scene) {
    struct scene_styles *styles = scene->styles;
    for (node *n = NULL; (n = scene_dirty_after(scene, n));) {
        if ((!n->edits && !n->extras) || find_changes(scene, n)) continue;
        styles_clear_changes(scene);
        return scene_no_memory(scene);
    }
    for (size_t i = 0; i < styles->changes.count;)
        i += apply_changes(scene, &styles->changes.items[i], styles->changes.count - i);
    for (node *n = NULL; (n = scene_dirty_after(scene, n));) {
        if (n->edits) styles_drop_edits(scene, n);
        n->committed_states = n->states;
        if (!node_has(n, NODE_IN_TREE)) continue;
        update_hidden(scene, n);
        if (!node_has(n, NODE_COMMITTED)) enter(scene, n);
    }
    styles->edits.count = 0;
    return true;
}

void styles_clear_changes(lilt_scene *scene) {
    for (size_t i = 0; i < scene->styles->changes.count; i++) {
        value_release(scene->styles->changes.items[i].to);
        value_release(scene->styles->changes.items[i].from);
    }
    scene->styles->changes.count = 0;
}

void styles_reparented(lilt_scene *scene, node *n, bool was_laid_out) {
    node_mark_dirty(scene, n);
    tracks_wake_followers(scene, n);
    if (was_laid_out == node_has(n, NODE_LAID_OUT) || !node_has(n, NODE_COMMITTED)) return;
    // Its width and height have passed from layout to the render side, or back.
    value size[] = {own_value(&n->style, LILT_WIDTH), own_value(&n->style, LILT_HEIGHT)};
    for (size_t i = 0; i < COUNT_OF(size); i++)
        if (!is_sent(n, size[i].property)) size[i].kind = VALUE_UNSET;
    send_values(scene, n, size, COUNT_OF(size));
    tracks_reassign(scene, n);
}

void node_force_value(lilt_scene *scene, node *n, value v) {
    v.overlay = false;
    bool declarable = v.property < LILT_PROPERTY_COUNT;
    if (declarable) transitions_drop(scene, n, v.property);
    if (value_equal(v, own_value(&n->style, v.property)) || (declarable && !node_need_layers(scene, n))) return;
    if (!style_put(&n->style, v)) {
        scene_lose_work(scene);
        return;
    }
    if (!node_has(n, NODE_COMMITTED)) return;
    send_values(scene, n, &v, 1);
    node_announce(scene, n, v.property);
    if (declarable) node_mark_dirty(scene, n); // a timeline may have the value for a stop
}
