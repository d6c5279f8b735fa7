// From a pixel back to a colour.
#pragma once

#include <stdint.h>

// Each channel is rounded to the nearest, with one division for the three.
static inline uint32_t color_unpremultiply(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, color = alpha << 24;
    if (alpha == 255) return pixel;
    if (alpha == 0) return 0;
    uint32_t scale = ((255u << 24) + alpha - 1) / alpha;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = pixel >> shift & 255;
        color |= ((channel < alpha ? channel : alpha) * scale + (1u << 23)) >> 24 << shift;
    }
    return color;
}
