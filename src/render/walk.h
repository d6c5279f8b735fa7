// The walk that turns the part of the tree that is wanted into a display list.
#pragma once

#include "render/emitter.h"

// `above` is in the coordinates of the node's bounds.
void emit_node(emitter *e, const place *above, render_node *node);
// `p` is in the coordinates of the children's bounds.
void emit_children(emitter *e, const place *p, family *f);
