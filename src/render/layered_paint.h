// The fills and strokes that take offscreens: those with filters of their own, and patterns.
#pragma once

#include "render/emitter.h"

typedef struct {
    render_node *node;
    uint32_t role; // PAINT_ROLE_FILL or PAINT_ROLE_STROKE
    rect reach;    // of the geometry
    void (*emit)(emitter *e, const place *p, render_node *node, brush b);
} paint_job;

// False, with nothing drawn, if this paint is a plain one.
bool emit_layered_paint(emitter *e, const place *p, const paint_job *job);
