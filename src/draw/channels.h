// A pixel as four floats in one vector: blue, green, red and alpha, each 0..255.
#pragma once

#include <stdint.h>

typedef float channels __attribute__((vector_size(16)));

// Each lane keeps its own byte where it lies, and is then scaled down: not every processor can shift lanes unequally.
static inline channels channels_of(uint32_t pixel) {
    typedef int32_t whole __attribute__((vector_size(16)));
    const int32_t low = (int32_t)(pixel & 0xffffff), high = (int32_t)(pixel >> 8);
    whole parts = (whole){low, low, high, high} & (whole){0xff, 0xff00, 0xff00, 0xff0000};
    return __builtin_convertvector(parts, channels) * (channels){1, 0x1p-8f, 0x1p-8f, 0x1p-16f};
}

static inline uint32_t channels_pixel(channels c) {
    typedef int32_t whole __attribute__((vector_size(16)));
    whole parts = __builtin_convertvector(c + 0.5f, whole);
    return (uint32_t)parts[0] | (uint32_t)parts[1] << 8 | (uint32_t)parts[2] << 16 | (uint32_t)parts[3] << 24;
}
