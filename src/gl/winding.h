// The coverage of outlines. An outline's points are uploaded once; in each frame the GPU transforms its edges and adds
// up their signed areas in a patch of the winding atlas, through which the paint is then drawn.
#pragma once

#include "gl/studio.h"

// Where the GPU cannot add up signed numbers, the CPU covers outlines instead, in the cells of a grid of this size.
enum { CPU_CELL = 1024 };

// The mean winding number of each pixel of `area`, which with the CPU lies within one cell. It lasts until the studio
// next pauses. No sheet on failure.
patch winding_of(studio *s, const draw_item *item, pixel_rect area);
