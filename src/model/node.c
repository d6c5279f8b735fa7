// The calls that read or set one plain fact about a node.
#include <lilt/limits.h>

#include "model/content.h"

_Static_assert(LILT_MAX_NODES < 1 << HANDLE_ID_BITS, "every id fits in a handle");

bool scene_explain_handle(const lilt_scene *scene, lilt_node handle, const char *call, lilt_error *error) {
    return scene_check_caller(scene, call, error) &&
           error_fail(error, LILT_ERROR_HANDLE, "%s: %s", call,
                      handle ? "the node was destroyed, or is another scene's" : "zero is not a node");
}

node *scene_refuse_node(lilt_scene *scene, lilt_node handle, const char *call) {
    lilt_error error;
    if (scene_enter(scene, call) && !scene_explain_handle(scene, handle, call, &error)) scene_keep_error(scene, &error);
    return NULL;
}

const char *lilt_node_type_name(lilt_node_type type) {
    static const char *const names[LILT_NODE_TYPE_COUNT] = {
        "box",      "canvas",  "svg",  "group", "rect", "circle", "ellipse", "line",
        "polyline", "polygon", "path", "text",  "span", "image",  "mask",    "pattern"};
    return (unsigned)type < LILT_NODE_TYPE_COUNT ? names[type] : NULL;
}

bool lilt_node_set_text(lilt_scene *scene, lilt_node handle, const char *text) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n) return false;
    if (n->type != LILT_TEXT && n->type != LILT_SPAN)
        return scene_fail(scene, LILT_ERROR_INVALID, "%s nodes have no text; text and span nodes do",
                          lilt_node_type_name(n->type));
    lilt_error error;
    scene->unsettled = true;
    return content_set_text(scene, n, text, &error) || scene_keep_error(scene, &error);
}

bool lilt_node_set_src(lilt_scene *scene, lilt_node handle, const char *src) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n) return false;
    if (n->type != LILT_IMAGE && n->type != LILT_SVG)
        return scene_fail(scene, LILT_ERROR_INVALID, "%s nodes have no src; image and svg nodes do",
                          lilt_node_type_name(n->type));
    lilt_error error;
    scene->unsettled = true;
    return content_set_src(scene, n, src, &error) || scene_keep_error(scene, &error);
}

void node_set_in_state(lilt_scene *scene, node *n, lilt_state state, bool on) {
    if (node_is_in_state(n, state) == on) return;
    n->states ^= 1 << state;
    node_mark_dirty(scene, n);
}

bool lilt_node_set_focusable(lilt_scene *scene, lilt_node handle, bool focusable) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n || node_has(n, NODE_FOCUSABLE) == focusable) return n != NULL;
    n->flags ^= NODE_FOCUSABLE;
    scene->unsettled = true;
    return true;
}

bool lilt_node_set_disabled(lilt_scene *scene, lilt_node handle, bool disabled) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (n) node_set_in_state(scene, n, LILT_DISABLED, disabled);
    return n != NULL;
}

bool lilt_node_set_user(lilt_scene *scene, lilt_node handle, void *user) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (n) n->user = user;
    return n != NULL;
}

void *lilt_node_user(const lilt_scene *scene, lilt_node handle) {
    const node *n = scene_find_node(scene, handle);
    return n ? n->user : NULL;
}

void lilt_node_locate_error(const lilt_scene *scene, lilt_node handle, lilt_error *error) {
    const node *n = scene_find_node(scene, handle);
    if (!n || !node_has(n, NODE_IN_TREE)) return;
    for (; n->parent; n = n->parent) {
        size_t index = 0;
        for (const node *sibling = n->previous; sibling; sibling = sibling->previous) index++;
        error_prefix_place(error, "children[%zu]", index);
    }
    error_prefix_place(error, "root");
}

lilt_node lilt_scene_root(const lilt_scene *scene) {
    return scene ? node_handle(scene, scene->root) : 0;
}

bool lilt_node_check(const lilt_scene *scene, lilt_node handle, lilt_error *error) {
    return scene_find_node(scene, handle) || scene_explain_handle(scene, handle, __func__, error);
}

bool lilt_node_exists(const lilt_scene *scene, lilt_node handle) {
    return scene_find_node(scene, handle) != NULL;
}

lilt_node_type lilt_node_get_type(const lilt_scene *scene, lilt_node handle) {
    const node *n = scene_find_node(scene, handle);
    return n ? n->type : 0;
}

lilt_node lilt_node_parent(const lilt_scene *scene, lilt_node handle) {
    const node *n = scene_find_node(scene, handle);
    return n ? node_handle(scene, n->parent) : 0;
}

lilt_node lilt_node_first_child(const lilt_scene *scene, lilt_node handle) {
    const node *n = scene_find_node(scene, handle);
    return n ? node_handle(scene, n->first) : 0;
}

lilt_node lilt_node_next_sibling(const lilt_scene *scene, lilt_node handle) {
    const node *n = scene_find_node(scene, handle);
    return n ? node_handle(scene, n->next) : 0;
}
