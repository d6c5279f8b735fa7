// Fills without anti-aliasing: a pixel is painted if its centre is inside, so shapes that abut leave no seam.
#pragma once

#include "render/emitter.h"

// As emit_outline.
void emit_crisp_outline(emitter *e, const place *p, const outline *shape, bool even_odd, brush b);
