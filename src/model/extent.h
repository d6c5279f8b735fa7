// The union of the boxes of a group's children, which one change updates in logarithmic time.
//
// The children fill a binary heap in no order. Each cell has its child's box and the union of its subtree; a change
// marks the way up from a cell, and measuring goes down only where it is marked.
#pragma once

#include "base/array.h"
#include "base/rect.h"
#include "model/node.h"

typedef struct {
    node *child;
    rect own, all;
    bool own_is_stale, all_is_stale;
} extent_cell;

// A zeroed one is empty.
typedef ARRAY(extent_cell) extent;

// False without memory.
bool extent_add(extent *e, node *child);
void extent_remove(extent *e, const node *child);
// The child's box may have changed.
void extent_touch(extent *e, const node *child);

typedef rect extent_measurer(void *user, node *child);

// Asks for the boxes of the children that have been added or touched since the last call.
rect extent_measure(extent *e, extent_measurer *measure, void *user);
