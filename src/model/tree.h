// The nodes' memory and the shape of the tree.
#pragma once

#include "model/scene.h"

// Makes the root.
bool nodes_init(lilt_scene *scene);
// Destroys every node, those outside the tree too.
void nodes_finish(lilt_scene *scene);
// Has the render side insert a node that is in the tree, if it has not yet. NULL is harmless.
void node_send(lilt_scene *scene, node *n);
// Describes the whole tree, as last committed, to a render side that is empty. Its motion follows with the commit,
// which also shapes, lays out and measures all of it again.
void nodes_resend(lilt_scene *scene);
