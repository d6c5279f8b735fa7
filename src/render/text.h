// Paragraphs: glyph runs and rules, each painted as the text or the span that it names.
#pragma once

#include "render/emitter.h"

// Where the runs' positions start from, in the node's coordinates.
point text_origin(const render_node *node);
// Works out its own reach and traits.
void text_resolve(render_tree *tree, render_node *node);
void emit_text(emitter *e, const place *p, render_node *node);
