// Building the tree and declaring how it looks. The scene owns its nodes, and a node its subtree. Calls copy what
// they keep, and fail as <lilt/scene.h> describes.
#pragma once

#include <lilt/scene.h>
#include <lilt/style.h>

// In rising precedence.
typedef enum lilt_state {
    LILT_NORMAL = 0,
    LILT_HOVER = 1,
    LILT_FOCUS = 2,
    LILT_ACTIVE = 3,
    LILT_DISABLED = 4,
    LILT_STATE_COUNT
} lilt_state;

// The name that scene files use, such as "circle", or NULL.
LILT_API const char *lilt_node_type_name(lilt_node_type type);
// Whether nodes of a type can be given a property.
LILT_API bool lilt_node_type_takes(lilt_node_type type, lilt_property property);

// Adds a last child to `parent`. With no parent, the node waits outside the tree until it is moved into it.
LILT_API lilt_node lilt_node_create(lilt_scene *scene, lilt_node_type type, lilt_node parent);
// Destroys the node and its subtree. Zero is harmless.
LILT_API bool lilt_node_destroy(lilt_scene *scene, lilt_node node);
// Puts the node before a child of `parent`, or last if `before` is zero. Its motion keeps its phase.
LILT_API bool lilt_node_move(lilt_scene *scene, lilt_node node, lilt_node parent, lilt_node before);

// Merges into the declared style: all of it, or nothing if any setting is wrong.
LILT_API bool lilt_node_set(lilt_scene *scene, lilt_node node, lilt_style style);
// Replaces a state block, which holds paint-only properties. An empty style removes it.
LILT_API bool lilt_node_set_state(lilt_scene *scene, lilt_node node, lilt_state state, lilt_style style);

// The UTF-8 of a text or a span.
LILT_API bool lilt_node_set_text(lilt_scene *scene, lilt_node node, const char *text);
// The file or data: URI of an image or an svg.
LILT_API bool lilt_node_set_src(lilt_scene *scene, lilt_node node, const char *src);
// A focused node gets key events. Enter and Space do not click it: that is for its handler to decide.
LILT_API bool lilt_node_set_focusable(lilt_scene *scene, lilt_node node, bool focusable);
LILT_API bool lilt_node_set_disabled(lilt_scene *scene, lilt_node node, bool disabled);
// A name to find the node by. NULL removes it.
LILT_API bool lilt_node_set_id(lilt_scene *scene, lilt_node node, const char *id);
LILT_API bool lilt_node_set_user(lilt_scene *scene, lilt_node node, void *user);

// Whether this thread can use the handle on this scene, and if not, why. It records no failure.
LILT_API bool lilt_node_check(const lilt_scene *scene, lilt_node node, lilt_error *error);

// These give zero, NULL or false for a stale handle, and record no failure.
LILT_API bool lilt_node_exists(const lilt_scene *scene, lilt_node node);
LILT_API lilt_node_type lilt_node_get_type(const lilt_scene *scene, lilt_node node);
LILT_API lilt_node lilt_node_parent(const lilt_scene *scene, lilt_node node);
LILT_API lilt_node lilt_node_first_child(const lilt_scene *scene, lilt_node node);
LILT_API lilt_node lilt_node_next_sibling(const lilt_scene *scene, lilt_node node);
LILT_API const char *lilt_node_id(const lilt_scene *scene, lilt_node node);
LILT_API void *lilt_node_user(const lilt_scene *scene, lilt_node node);
// Puts where a node in the tree is now, such as "root.children[2]", in front of an error's place.
LILT_API void lilt_node_locate_error(const lilt_scene *scene, lilt_node node, lilt_error *error);
// If several nodes share the id, the one that was given it first.
LILT_API lilt_node lilt_scene_find(const lilt_scene *scene, const char *id);
