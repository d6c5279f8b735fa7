// The coverage of outlines. An outline's points are uploaded once; in each frame the GPU transforms its edges and adds
// up their signed areas in patches of the winding atlas, through which the paint is then drawn. The CPU covers
// it instead if the GPU cannot add up signed numbers, or not finely enough.
#pragma once

#include "gl/studio.h"

typedef struct {
    // A patch of each pixel's mean winding number, which lasts until the studio next pauses.
    void (*partly_covered)(const void *user, const patch *winding);
    // Pixels that are all inside the outline, or all outside.
    void (*evenly_covered)(const void *user, pixel_rect area, bool inside);
    const void *user;
} winding_receiver;

// Hands over pieces that fill the area.
void winding_of(studio *s, const draw_item *item, pixel_rect area, const winding_receiver *to);
