// The pixels that a frame must repaint, as a few rectangles that do not overlap. Rectangles that meet are merged, and
// past the limit so are the two that waste least, so that neither claiming nor drawing grows with the number of claims.
#pragma once

#include <stddef.h>

#include "base/rect.h"

enum { DAMAGE_MAX_RECTS = 48 };

typedef struct {
    pixel_rect surface;
    bool everything;
    size_t count;
    pixel_rect rects[DAMAGE_MAX_RECTS];
} damage_region;

void damage_clear(damage_region *damage);
void damage_claim(damage_region *damage, pixel_rect claim);
void damage_claim_everything(damage_region *damage);
