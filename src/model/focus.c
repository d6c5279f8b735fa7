// The keyboard's focus: who can take it, Tab's walk, and where keys go.
#include <string.h>

#include "model/box_state.h"
#include "model/events.h"

bool node_is_inert(const node *n) {
    while (n && !node_is_in_state(n, LILT_DISABLED)) n = n->parent;
    return n != NULL;
}

static bool can_take_focus(const node *n) {
    return node_has(n, NODE_FOCUSABLE) && node_has(n, NODE_IN_TREE) && !node_has(n, NODE_HIDDEN) && !node_is_inert(n) &&
           node_value(n, LILT_VISIBILITY).keyword == VISIBILITY_VISIBLE;
}

static void emit(lilt_scene *scene, lilt_event_type type, lilt_node target) {
    double time = scene->committing ? scene->commit_time : lilt_scene_now(scene);
    input_emit(scene, (lilt_event){.type = type, .time = time, .target = target});
}

// As in the DOM, nothing has the focus while `blur` runs, and a handler that gives it to some node has the last word.
static void set_focus(lilt_scene *scene, lilt_node target) {
    if (!scene->committing) events_deliver(scene); // a blur that a commit queued comes first
    lilt_node *focused = &scene->boxes->focused, previous = *focused;
    if (previous == target) return;
    *focused = 0;
    node *n = scene_find_node(scene, previous);
    if (n) node_set_in_state(scene, n, LILT_FOCUS, false);
    emit(scene, LILT_EVENT_BLUR, previous);

    n = scene_find_node(scene, target);
    if (*focused || !n || !can_take_focus(n)) return;
    *focused = target;
    node_set_in_state(scene, n, LILT_FOCUS, true);
    emit(scene, LILT_EVENT_FOCUS, target);
}

// The focus may be held until the next commit by a node that has just lost the right to it.
static node *focused_node(const lilt_scene *scene) {
    node *n = scene_find_node(scene, scene->boxes->focused);
    return n && can_take_focus(n) ? n : NULL;
}

void focus_nearest(lilt_scene *scene, node *n) {
    while (n && !can_take_focus(n)) n = n->parent;
    set_focus(scene, node_handle(scene, n));
}

void focus_check(lilt_scene *scene) {
    if (scene->boxes->focused && !focused_node(scene)) set_focus(scene, 0);
}

// The next node in tree order, or the one before; the walk is a ring.
static node *step(node *root, node *n, bool backwards) {
    if (!backwards) {
        node *after = node_after(n, root);
        return after ? after : root;
    }
    if (n != root && !n->previous) return n->parent;
    for (n = n == root ? root : n->previous; n->last;) n = n->last;
    return n;
}

static void tab(lilt_scene *scene, bool backwards) {
    node *root = scene->root, *from = focused_node(scene);
    if (!from) from = backwards ? root : step(root, root, true);
    node *n = step(root, from, backwards);
    while (n != from && !can_take_focus(n)) n = step(root, n, backwards);
    if (!can_take_focus(n)) return;
    set_focus(scene, node_handle(scene, n));
    scroll_into_view(scene, focused_node(scene));
}

void focus_take_key(lilt_scene *scene, const lilt_input *input) {
    const node *focused = focused_node(scene);
    lilt_event event = {.type = input->type,
                        .time = lilt_scene_now(scene),
                        .target = node_handle(scene, focused ? focused : scene->root),
                        .buttons = scene->boxes->pointer.buttons,
                        .modifiers = input->modifiers,
                        .key = input->key,
                        .text = input->text ? input->text : ""};
    bool is_tab = input->type == LILT_EVENT_KEY_DOWN && strcmp(input->key, "Tab") == 0 &&
                  !(input->modifiers & ~(uint32_t)LILT_MODIFIER_SHIFT);
    if (input_emit(scene, event) && is_tab) tab(scene, input->modifiers & LILT_MODIFIER_SHIFT);
}

bool lilt_scene_focus(lilt_scene *scene, lilt_node handle) {
    const node *n = handle ? scene_enter_node(scene, handle, __func__) : NULL;
    if (handle ? !n : !scene_enter(scene, __func__)) return false;
    if (n && !can_take_focus(n))
        return scene_fail(scene, LILT_ERROR_INVALID,
                          "%s: the node must be focusable, in the tree, shown and not disabled", __func__);
    set_focus(scene, handle);
    return true;
}

lilt_node lilt_scene_focused(const lilt_scene *scene) {
    return scene_is_callers(scene) ? node_handle(scene, focused_node(scene)) : 0;
}
