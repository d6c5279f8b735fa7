// PROPERTY_GROUP_BOX: what the percentages in a group's transformOrigin refer to. Only a group that rotates or scales
// about such an origin has one. That group and those within it then keep their extents, so a change below them measures
// only the node that changed.
#pragma once

#include "model/scene.h"

// A node has been put in a parent that is in the tree, or is about to be taken out of one.
void group_box_child_added(lilt_scene *scene, node *child);
void group_box_child_leaving(lilt_scene *scene, const node *child);
// The room that a node takes up may have changed.
void group_box_child_changed(lilt_scene *scene, const node *child);
void group_box_value_changed(lilt_scene *scene, const node *n, lilt_property property);
// For each dirty group, once its values and tracks are up to date: starts or stops keeping its box.
void group_box_review(lilt_scene *scene, node *n);
// The node has left the tree, or is being destroyed.
void group_box_forget(node *n);
// After text is shaped: sends the boxes that have changed.
void group_box_commit(lilt_scene *scene);
