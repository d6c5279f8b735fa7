// What the files behind model/boxes.h share: layout (boxes.c), hit testing (place.c, hit_index.c, hit.c) and input
// (pointer.c, focus.c, scroll.c).
#pragma once

#include <lilt/limits.h>

#include "layout/layout.h"
#include "model/boxes.h"
#include "model/hit_index.h"

// A node and its ancestors, by depth. Handles, because a handler may destroy any of them.
typedef struct {
    lilt_node nodes[LILT_MAX_DEPTH];
    int count;
} node_chain;

typedef struct {
    bool inside; // the surface
    lilt_point at;
    uint32_t buttons, modifiers;
    lilt_node captor; // was pressed, and takes the pointer's events until the last release
    node_chain hovered, active;
} pointer_state;

struct scene_boxes {
    layout_tree *tree;
    double density;            // that the tree's styles were read at
    ARRAY(lilt_node) pictures; // images and svgs that wait to be restyled
    bool needs_layout;

    hit_records hits;
    shape_scratch scratch;
    polyline lines[2];

    pointer_state pointer;
    lilt_node focused;
    ARRAY(lilt_node) scrolled; // by the user
};

// place.c: where a node is on screen. `s` is its style at the time in question.

// The rectangle that a text, an image or a box covers, in its own coordinates; RECT_NONE for any other node.
rect place_frame(lilt_scene *scene, node *n, const style *s);
// From its own coordinates to those in which its parent places it.
matrix place_transform(lilt_scene *scene, node *n, const style *s);
// From those in which it places its children to its own.
matrix place_children(const node *n, const style *s);
// From its own coordinates to the surface's.
matrix place_on_surface(lilt_scene *scene, node *n, double time);
// Whether its children are cut to its edge, and if so that edge.
bool place_window(const node *n, const style *s, rounded_rect *window);
// Takes a point back through a transform. False, leaving it as it was, if that flattens the plane.
bool place_unmap(matrix m, lilt_point *at);

// hit.c

// The topmost node under a point of the surface, or NULL.
node *hit_test(lilt_scene *scene, lilt_point at, double time);
// The pen that a shape inherits at a time, or with NULL as it rests.
stroke_pen hit_pen(lilt_scene *scene, node *n, const double *time);
// Bounds of a shape's stroke and fill that are cheap and never too small.
rect hit_shape_reach(lilt_scene *scene, const node *n, const style *s, stroke_pen pen);

// pointer.c

// Works out what is under the pointer, and sends or, during a commit, queues the enters and leaves.
void pointer_update_hover(lilt_scene *scene, double time);
// Sends an event, or during a commit queues it. False if its default was prevented.
bool input_emit(lilt_scene *scene, lilt_event event);

// focus.c

// Whether the node or an ancestor is disabled.
bool node_is_inert(const node *n);
// Focuses the nearest node from `n` upwards that can take it, or else nothing.
void focus_nearest(lilt_scene *scene, node *n);
// Drops a focus that can no longer hold.
void focus_check(lilt_scene *scene);
void focus_take_key(lilt_scene *scene, const lilt_input *input);

// scroll.c

// Moves, on each axis, the nearest scroller from `n` upwards that can go that way.
void scroll_by_wheel(lilt_scene *scene, node *n, double dx, double dy);
// Takes each offset that the user chose back within content that has shrunk, where it then stays. Ticks leave it
// alone, or it would depend on which frames were drawn.
void scroll_settle(lilt_scene *scene);
// Moves the scrollers around a node as little as will show it.
void scroll_into_view(lilt_scene *scene, node *n);
