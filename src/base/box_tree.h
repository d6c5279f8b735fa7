// A spatial index: a packed tree of bounding boxes over items in Z-curve order.
//
// An item that moves is refitted where it is and a new one goes at the end: both keep the tree right but loosen it, so
// it is sorted again after enough of them. Nothing but creating it allocates.
#pragma once

#include <stddef.h>

#include "base/rect.h"

typedef struct box_tree box_tree;

// The rank matters only to box_tree_find_top.
typedef struct {
    rect box;
    uint64_t rank;
} box_leaf;

// A sort has given the item a new slot, and asks what it holds.
typedef box_leaf box_settler(void *user, void *item, uint32_t slot);

// An empty tree, with room for `count` items and some more. NULL without memory. It is freed with free().
box_tree *box_tree_create(size_t count, bool ranked, box_settler *settle, void *user);

// For filling a new tree, which must then be sorted.
void box_tree_load(box_tree *tree, void *item, rect box);
void box_tree_sort(box_tree *tree);

// Adds an item with no box yet. False if there is no room left, and the tree must be made again.
bool box_tree_add(box_tree *tree, void *item, uint32_t *slot);
// These two may sort it.
void box_tree_remove(box_tree *tree, uint32_t slot);
void box_tree_set(box_tree *tree, uint32_t slot, box_leaf leaf);

// The exact union of the boxes.
rect box_tree_bounds(const box_tree *tree);

typedef bool box_visitor(void *user, void *item);

// Visits the items whose boxes touch `area`, in no order. Stops, and returns false, when a visit does.
bool box_tree_visit(const box_tree *tree, rect area, box_visitor *visit, void *user);
// Offers `accepts` items whose boxes touch `area`, until the last that it took is the highest in rank that it would.
// Ranks are above 0. It may sort the tree afterwards.
void box_tree_find_top(box_tree *tree, rect area, box_visitor *accepts, void *user);
