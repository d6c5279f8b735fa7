// Decoding PNG, JPEG and WebP, told apart by their content. Any thread may call these.
#pragma once

#include "base/error.h"

typedef struct {
    int32_t width, height; // as shown, after an EXIF orientation
    uint32_t *pixels;      // premultiplied 0xAARRGGBB, from malloc; rows are `width` apart
} bitmap;

// Reads the size from the header, and leaves `pixels` NULL.
bool image_read_size(const uint8_t *bytes, size_t size, bitmap *result, lilt_error *error);
// An animation gives its first frame.
bool image_decode(const uint8_t *bytes, size_t size, bitmap *result, lilt_error *error);

// Checks the size against the limits, and then allocates the pixels.
bool bitmap_allocate(bitmap *b, lilt_error *error);
