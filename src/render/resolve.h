// Reading a node's style into the fields that drawing uses.
#pragma once

#include "render/tree.h"

// Makes room for what a value or a motion of the property will be resolved into. False without memory.
bool node_prepare_for(render_tree *tree, render_node *node, lilt_property property);
void node_finish_paint(render_node *node);

// Works out the node's paint and flags, once its parent's paint is up to date.
void node_resolve_style(render_node *node);
// Works out its own reach and traits, once its spans and patterns are up to date. False without memory.
bool node_resolve_reach(render_tree *tree, render_node *node);
// The tight bounds of the node's geometry, to which percentages and box units refer. A boolean operation's are worked
// out only if they are asked for.
rect node_box(render_tree *tree, render_node *node);

// The image resources that the node shows, with 0 for none.
enum { NODE_IMAGE_COUNT = 4 };
void node_images(const render_node *node, uint32_t ids[NODE_IMAGE_COUNT]);

// A paint value as an ink.
ink ink_of(value paint, float opacity);
// The pattern child that stands in for the node's fill or stroke, or NULL.
render_node *node_pattern(const render_node *node, uint32_t role);
