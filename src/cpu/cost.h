// What it costs to draw an area in several parts: the work on items that does not shrink with the part.
#pragma once

#include "draw/list.h"

// Roughly, as a number of pixels that take as long, for each further part. It stops counting at the area's own number.
int64_t cost_of_dividing(const draw_item *items, size_t count, pixel_rect area);
