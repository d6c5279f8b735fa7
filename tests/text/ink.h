// A stage for text, and where on it the ink fell.
#pragma once

#include "support/stage.h"

// 300 x 200 and transparent. Its root sets the block font at 10 pixels, and aligns its children at their own size.
stage text_stage(lilt_node_type root_type);
lilt_node add_text(stage *s, lilt_node parent, lilt_node_type type, const char *text, lilt_style style);
// Commits first.
lilt_text_metrics metrics_of(stage *s, lilt_node text);

typedef struct {
    int left, top, right, bottom; // of the pixels that are more than half covered
    double area, x, y;            // the sum of coverage, and its centre
} ink;

// Renders, and looks at the pixels whose colour, in whichever of its channels `mask` names, is that of `color`.
ink find_ink_of(stage *s, uint32_t color, uint32_t mask);
#define find_ink(s) find_ink_of(s, 0, 0)

#define assert_ink(found, l, t, r, b) check_ink(found, (ink){.left = (l), (t), (r), (b)}, __FILE__, __LINE__)
void check_ink(ink found, ink expected, const char *file, int line);
