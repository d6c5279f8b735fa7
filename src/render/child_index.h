// A spatial index over a node's children, so that a small change among very many finds its neighbours, and the
// parent's new bounds, in logarithmic time.
//
// It is a packed tree of bounding boxes over the children in Z-curve order. A child that moves is refitted where it
// is and a new one goes at the end: both keep it right but loosen it, so it is sorted again after enough of them.
#pragma once

#include "render/node.h"

typedef struct child_index child_index;
typedef ARRAY(render_node *) node_array;

// Over `first` and its siblings, of which there are `count`. NULL without memory.
child_index *child_index_create(render_node *first, size_t count);
void child_index_destroy(child_index *index);

// False if there is no room left, and the index must be made again.
bool child_index_add(child_index *index, render_node *child);
void child_index_remove(child_index *index, const render_node *child);
// Takes in a child's new bounds.
void child_index_move(child_index *index, const render_node *child);

// The exact union of the children's bounds.
rect child_index_bounds(const child_index *index);
// Appends the children whose bounds touch `area`, in no order. False without memory.
bool child_index_find(const child_index *index, rect area, node_array *found);
