// Filling and stroking the seven shapes.
#pragma once

#include "render/emitter.h"

// Works out a visible shape's own reach and traits.
void shape_resolve(render_tree *tree, render_node *node);
void emit_shape(emitter *e, const place *p, render_node *node);
