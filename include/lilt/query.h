// What is on screen: the scene as last committed, with its motion at the clock's time. Each call returns false for a
// stale handle or a node that has no answer.
#pragma once

#include <lilt/node.h>

// The border box in the parent, before transforms, of a node that is laid out.
LILT_API bool lilt_node_layout(const lilt_scene *scene, lilt_node node, lilt_rect *box);

// The value of any property, inherited or animated, with currentColor resolved. Keywords are strings. What the value
// points at lasts until the next call on the scene.
LILT_API bool lilt_node_get(lilt_scene *scene, lilt_node node, lilt_property property, lilt_value *result);
// The node's own declaration, committed or not. False if it has none. It lasts as lilt_node_get's does.
LILT_API bool lilt_node_declared(lilt_scene *scene, lilt_node node, lilt_property property, lilt_value *result);
// Whether the node declares the property, has it in a state block or animates it.
LILT_API bool lilt_node_mentions(const lilt_scene *scene, lilt_node node, lilt_property property);

// Maps a point between the coordinates of two nodes. Zero stands for the surface.
LILT_API bool lilt_scene_map_point(lilt_scene *scene, lilt_node from, lilt_node to, lilt_point *at);
// The topmost node under a point of the surface, or zero.
LILT_API lilt_node lilt_scene_hit(lilt_scene *scene, double x, double y);

// A shape's untrimmed geometry, to measure. The caller destroys it. NULL for any other node.
LILT_API lilt_path *lilt_node_path(lilt_scene *scene, lilt_node node);

typedef struct lilt_text_metrics {
    double width, height;
    double baseline; // of the first line, from the top
    uint32_t lines;
} lilt_text_metrics;

LILT_API bool lilt_node_text_metrics(lilt_scene *scene, lilt_node node, lilt_text_metrics *metrics);
