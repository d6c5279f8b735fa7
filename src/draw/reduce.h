// Making an image smaller, each new pixel being the mean of the area that it covers, so that it cannot shimmer.
#pragma once

#include "draw/channels.h"
#include "draw/paint.h"

static inline size_t reduce_bytes(int width, int height) {
    return sizeof(draw_image) + (size_t)width * (size_t)height * sizeof(uint32_t);
}

// The old pixels, along one axis, that a new one covers.
typedef struct {
    int first, last;
    float first_share, last_share;
} reduce_footprint;

static inline size_t reduce_scratch_bytes(const draw_image *source) {
    return (size_t)source->width * (sizeof(channels) + sizeof(reduce_footprint));
}

// To a size no larger than the source's. Fills reduce_bytes of memory, which then start with the image. The scratch is
// aligned to 16.
const draw_image *reduce_image(const draw_image *source, int width, int height, uint64_t id, void *memory,
                               void *scratch);
