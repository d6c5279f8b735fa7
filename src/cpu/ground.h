// What repainting starts from. An opaque box under everything else in an area is that area's real background: the area
// is cleared to its colour, and nothing before it is drawn.
#pragma once

#include "draw/list.h"

// An area to clear to a colour, and the items to draw over it.
typedef struct {
    pixel_rect area;
    uint32_t color;
    const draw_item *items;
    size_t item_count;
} ground;

enum { MOST_GROUNDS = 5 };

// Divides a ground into up to MOST_GROUNDS that give the same pixels with less work, and returns how many.
int ground_simplify(ground whole, ground *parts);
