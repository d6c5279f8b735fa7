// Filling and stroking the seven shapes.
#pragma once

#include "render/emitter.h"

// Works out a visible shape's own reach and traits.
void shape_resolve(render_tree *tree, render_node *node);
// How each of its paints is blended: by `blendMode`, or by a `mixBlendMode` that did without an offscreen.
static inline lilt_blend shape_blend(const render_node *node) {
    return node->layered || node->blend == LILT_BLEND_SRC_OVER ? node->paint.blend : node->blend;
}

void emit_shape(emitter *e, const place *p, render_node *node);
