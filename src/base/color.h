// Colours are 0xAARRGGBB in sRGB, not premultiplied. Pixels have the same layout and are premultiplied.
#pragma once

#include <stdint.h>

// a * b / 255, rounded to the nearest.
static inline uint32_t multiply_bytes(uint32_t a, uint32_t b) {
    uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

static inline uint32_t color_premultiply(uint32_t color) {
    uint32_t alpha = color >> 24;
    return alpha << 24 | multiply_bytes(color >> 16 & 255, alpha) << 16 | multiply_bytes(color >> 8 & 255, alpha) << 8 |
           multiply_bytes(color & 255, alpha);
}
