// From the items that are coverage and paint to instances of the shape program.
#pragma once

#include "gl/studio.h"

// What a shape is painted with.
typedef struct {
    int32_t code; // its paint, flags and blend mode
    record color;
    record paint[4]; // as shape_varyings.glsl has them
    patch texels;    // the ramp or the image
    int slot;        // in which they are read
} brush;

brush brush_of_item(studio *s, const draw_item *item);
// `to_patch` takes the centre of a pixel to a point among the patch's own pixels, which are sampled bilinearly.
brush brush_of_patch(const patch *p, matrix to_patch, lilt_spread spread, float alpha, lilt_blend mode);
// The patch's pixel p lands at p + x, y.
brush brush_of_moved_patch(const patch *p, double x, double y, float alpha, lilt_blend mode);

// Only the geometry of `shape` counts. With none, all of the scissor is painted.
void draw_shape(const canvas *c, const draw_item *shape, const brush *b);

// A rectangle of whole pixels that the box covers wholly. It may be empty.
pixel_rect box_interior(const draw_box *box);
// What is left of an area without a hole. Any of the parts may be empty.
void pixel_rect_around(pixel_rect area, pixel_rect hole, pixel_rect parts[4]);
