// PROPERTY_GROUP_BOX: what the percentages in a group's transformOrigin refer to. Only a group that rotates or scales
// about such an origin has one, and it is worked out again only when something below it changes.
#pragma once

#include "model/scene.h"

// A node has been put in its parent, or is about to be taken out.
void group_box_child_changed(lilt_scene *scene, const node *child);
void group_box_value_changed(lilt_scene *scene, const node *n, lilt_property property);
// For each dirty node, once its values and tracks are up to date: starts or stops keeping its box.
void group_box_review(lilt_scene *scene, node *n);
void group_box_forget(lilt_scene *scene, node *n);
// After text is shaped: sends the boxes that have changed.
void group_box_commit(lilt_scene *scene);
