// Filters, masks and copies: everything that makes one patch from others.
#pragma once

#include "gl/studio.h"

// Replaces a borrowed patch with the result of a graph over `wanted`, which is not on the `reader` sheet.
void apply_filters(studio *s, const filter_graph *graph, pixel_rect wanted, const sheet *reader, patch *image);
// Likewise, with the patch masked. The mask is released.
void apply_mask(studio *s, patch *mask, bool luminance, const sheet *reader, patch *image);

// Replaces all of a canvas's scissor with the patch's pixels.
void copy_patch(const canvas *c, const patch *from);
// Borrows a patch, and fills it with what has been drawn in an area of a canvas so far.
patch copy_of_backdrop(const canvas *c, pixel_rect area);

// One run of pixel.frag or line.frag.
typedef struct {
    program_kind program;
    int32_t code;
    const patch *source, *backdrop, *tables; // any may be NULL
    record numbers[5];
    bool is_fine; // the result keeps fractions of a level, if the GPU can draw half floats
} filter_pass;

// Borrows a patch that is on neither input's sheet nor the reader's, and runs the pass over it.
patch filter_pass_run(studio *s, const filter_pass *f, pixel_rect area, const sheet *reader);
// A blur, an erosion or a dilation, likewise.
patch filter_along_lines(studio *s, const filter_step *step, const patch *input, pixel_rect area, const sheet *reader);
