// What a laid-out node paints of its own: shadows, background, border and scrollbars.
#pragma once

#include "render/emitter.h"

// Adds a visible box's paints to its own reach and traits.
void box_resolve(render_node *node);
// Works out how its children are placed and clipped.
void box_resolve_view(render_node *node);

void emit_box(emitter *e, const place *p, render_node *node);
void emit_scrollbars(emitter *e, const place *p, const render_node *node);
