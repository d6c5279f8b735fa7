// The first half of a frame: going down the dirty paths of the tree to bring each node's transform, bounds and traits
// up to date, and claiming the pixels where a changed node was and where it now is.
#pragma once

#include "render/tree.h"

// False without memory; the tree can still be drawn.
bool tree_update(render_tree *tree);

// What a node and its children paint, before its filter, clip and mask, in its own coordinates.
rect node_content(const render_node *node);
// From a mask child's parent coordinates to the node's own.
matrix node_mask_transform(const render_node *node);
