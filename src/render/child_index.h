// A spatial index over a node's children, so that a small change among very many finds its neighbours, and the
// parent's new bounds, in logarithmic time.
#pragma once

#include "base/box_tree.h"
#include "render/node.h"

typedef box_tree child_index;
typedef ARRAY(render_node *) node_array;

// Over `first` and its siblings, of which there are `count`. NULL without memory.
child_index *child_index_create(render_node *first, size_t count);
void child_index_destroy(child_index *index);

// Takes in a child's new bounds.
void child_index_move(child_index *index, const render_node *child);

// The exact union of the children's bounds.
rect child_index_bounds(const child_index *index);
// Appends the children whose bounds touch `area`, in no order. False without memory.
bool child_index_find(const child_index *index, rect area, node_array *found);
