// Image nodes.
#pragma once

#include "render/emitter.h"

// The number of the resource that it shows, or 0.
uint32_t image_resource(const render_node *node);
// The rectangle of one in a canvas. A missing width or height follows from the picture's own.
rect image_frame(const render_tree *tree, const render_node *node);
void emit_image(emitter *e, const place *p, render_node *node);
