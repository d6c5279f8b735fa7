// Draws a display list onto a canvas, on one thread. Each function returns false when memory runs out.
#pragma once

#include "cpu/kept.h"

// What the threads share, and only read.
typedef struct {
    const kernels *kernels;
    const kept_layers *kept;
} walker;

// Draws the items over the canvas's pixels.
bool walk_items(const walker *w, const canvas *c, const draw_item *items, size_t count);
// Replaces the canvas's pixels with a layer's own finished ones.
bool walk_layer(const walker *w, const canvas *c, const draw_item *layer);
// Makes a surface on the workspace's stack whose alpha is the coverage of an item's geometry.
bool walk_coverage(const walker *w, workspace *scratch, const draw_item *shape, pixel_rect area, surface *result);
