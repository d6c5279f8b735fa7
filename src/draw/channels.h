// A pixel as four floats in one vector: blue, green, red and alpha, each 0..255.
#pragma once

#include <stdint.h>

typedef float channels __attribute__((vector_size(16)));

static inline channels channels_of(uint32_t pixel) {
    typedef int32_t whole __attribute__((vector_size(16)));
    whole parts = {(int32_t)(pixel & 255), (int32_t)(pixel >> 8 & 255), (int32_t)(pixel >> 16 & 255),
                   (int32_t)(pixel >> 24)};
    return __builtin_convertvector(parts, channels);
}

static inline uint32_t channels_pixel(channels c) {
    typedef int32_t whole __attribute__((vector_size(16)));
    whole parts = __builtin_convertvector(c + 0.5f, whole);
    return (uint32_t)parts[0] | (uint32_t)parts[1] << 8 | (uint32_t)parts[2] << 16 | (uint32_t)parts[3] << 24;
}
