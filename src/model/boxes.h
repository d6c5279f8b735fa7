// Layout, hit testing and input: what the core of the model tells them. A hook that returns nothing reports a failure
// through scene_no_memory and its kin. None may run a handler; they queue their events.
#pragma once

#include "model/scene.h"

// Before the root exists, and after every node is destroyed. Finishing must bear a failed or missing start.
bool boxes_init(lilt_scene *scene);
void boxes_finish(lilt_scene *scene);

// As edits are made.

// A new node, not yet linked. False without memory; boxes_node_destroyed follows even then.
bool boxes_node_created(lilt_scene *scene, node *n);
// The node's place has changed, and NODE_LAID_OUT and NODE_IN_TREE with it. `from` is NULL if it had no parent, and
// n->parent is NULL if it is about to be destroyed. Called for the top of a subtree only.
void boxes_node_moved(lilt_scene *scene, node *n, node *from);
// Each node of a subtree that is no longer under the root, parents first, after boxes_node_moved for its top. The
// render side has forgotten it. It is destroyed next, or may enter again as if new.
void boxes_node_left(lilt_scene *scene, node *n);
// Children first. Also for each node when the scene is destroyed, and then without the two calls above.
void boxes_node_destroyed(lilt_scene *scene, node *n);

// During a commit, in this order.

void boxes_viewport_changed(lilt_scene *scene);
// The first commit of a node in the tree, with its whole style in place. Its parent's call may come later. Also
// when a commit starts over.
void boxes_node_entered(lilt_scene *scene, node *n);
// After that: a value or an overlay in n->style has changed. Descendants that inherit it get no call. Also from
// node_force_value, at any time.
void boxes_value_changed(lilt_scene *scene, node *n, lilt_property property);
// Motion on the property has started, been steered, stopped or ended. Also outside a commit.
void boxes_motion_changed(lilt_scene *scene, node *n, lilt_property property);
// Lays out what needs it. Called in every commit, so it must cost nothing when nothing does.
void boxes_lay_out(lilt_scene *scene);
// The last step: works out hover again, and mends a focus or a scroll offset that can no longer hold. If that changes
// any node the commit goes round again, a few times at most. Not called for a commit that is only a tick of the model's
// clock.
void boxes_settle(lilt_scene *scene);

// For the rest of the model.

// A text, image or svg must be measured again. At any time before boxes_lay_out; harmless on any other node.
void boxes_content_changed(lilt_scene *scene, node *n);
// Where the last layout put the node, or NULL if it has not been laid out.
const box_layout *boxes_layout(const node *n);
