// Drawing the glyphs of one run. Small upright text is drawn from coverage that is kept for each quarter-pixel phase,
// so that it neither jitters nor blurs as it moves; all other text is drawn from outlines.
#pragma once

#include "render/emitter.h"

// `p` is in the coordinates of the run's positions. Colour glyphs take only the brush's alpha.
void emit_run_fill(emitter *e, const place *p, const compound *glyphs, brush b);
void emit_run_stroke(emitter *e, const place *p, const compound *glyphs, const inherited_paint *paint, brush b);

// The bounds of its glyphs. Sets *layered if any of them has layers, which overlap.
rect run_bounds(const resource_table *resources, const compound *glyphs, bool *layered);
