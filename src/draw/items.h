// What every back end must work out about an item before it can draw it.
#pragma once

#include "draw/list.h"

// A corner of a smaller radius lies within one pixel, and the distance formula does not hold for it.
#define SMALLEST_RADIUS 0.5f

// Corners too small for the formula still take a good share from a box that is itself about a pixel across.
static inline float box_speck_alpha(const draw_box *box) {
    float width = box->bounds.right - box->bounds.left, height = box->bounds.bottom - box->bounds.top, lost = 0;
    if (width >= 2 || height >= 2) return 1;
    for (int corner = 0; corner < 4; corner++) {
        float radius = min_float(box->radii[corner], SMALLEST_RADIUS);
        lost += (float)(1 - PI / 4) * radius * radius;
    }
    return 1 - clamp_float(lost / (width * height), 0, 1) * clamp_float(2 - max_float(width, height), 0, 1);
}

// A shadow in units of about a device pixel.
typedef struct {
    matrix from_device;
    draw_box box, edge;
    float sigma; // with a pixel's own blur; 0 if too small to see
} pixel_shadow;

// False if the shadow's transform flattens it.
bool shadow_in_pixels(const draw_shadow *shadow, pixel_shadow *result);

// The pixels of a layer that is not tiled that have a part in an area of its backdrop.
pixel_rect layer_pixels_landing_in(const draw_layer *layer, pixel_rect area);
// The pixels of a layer item's content that may be painted, and from which `wanted` is made.
pixel_rect layer_content_needed(const draw_item *item, pixel_rect wanted);
