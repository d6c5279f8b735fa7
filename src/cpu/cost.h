// What it costs to draw an area in several parts: the work on items that does not shrink with the part.
#pragma once

#include "draw/list.h"

// Roughly, as a number of pixels that take as long, for each further part. It stops counting once it has `enough`.
int64_t cost_of_repeating(const draw_item *items, size_t count, int64_t enough);
