// The bounds that let a hit test skip still subtrees.
//
// Each parent that a test has reached keeps a spatial index of its children's reach, ranked in paint order. An edit
// marks a path to the root, which the next test mends, so a scene that is never hit-tested pays nothing. A node whose
// geometry is in motion reaches everywhere.
#pragma once

#include "base/box_tree.h"
#include "model/scene.h"

// By id. A zeroed array is empty, and so is the record of any node past its end.
typedef ARRAY(struct hit_record) hit_records;

// The node, or where it lies, has changed.
void hit_node_changed(lilt_scene *scene, node *n);
void hit_value_changed(lilt_scene *scene, node *n, lilt_property property);
// The node has a new place. Before it had one in `from`, unless that is NULL.
void hit_node_moved(lilt_scene *scene, node *n, node *from);
void hit_node_destroyed(lilt_scene *scene, const node *n);

// Offers `hits` the children that may be hit at a point, or with `at` NULL all of them, until the last that it took is
// the topmost that it would. False without memory.
bool hit_find_child(lilt_scene *scene, node *parent, const lilt_point *at, double time, box_visitor *hits, void *user);
// Whether motion in this style changes how far the strokes of descendants reach, so that their bounds do not hold.
bool hit_pen_moves(const style *s);
