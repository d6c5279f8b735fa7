// The glyphs of one font size in a paragraph, as its compound holds them.
#pragma once

#include "base/matrix.h"
#include "style/compound.h"

// The slots of a glyph's products. The low ones hold the outlines of its layers.
enum { GLYPH_SLOT_SILHOUETTE = 1 << 30 };
#define GLYPH_SLOT_STROKES (1u << 31) // with a hash of the pen, since many may be in use at once

typedef struct {
    float size;
    const uint32_t *ids;
    const point *origins;
    size_t count;
} glyph_run;

static inline glyph_run run_of(const compound *run) {
    const float *numbers = compound_numbers(run);
    return (glyph_run){numbers[0], compound_words(run) + 1, (const point *)(numbers + 1), run->word_count - 1};
}

// From a glyph's own coordinates to the paragraph's.
static inline matrix glyph_transform(glyph_run run, size_t i) {
    return (matrix){run.size, 0, 0, run.size, run.origins[i].x, run.origins[i].y};
}
