// One reader a format. Each sets the size, and goes on to the pixels only if asked. After a failure the caller frees
// whatever `pixels` holds.
#pragma once

#include "image/image.h"

// The libraries write bytes in B, G, R, A order.
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the codecs assume a little-endian machine");

typedef bool image_reader(const uint8_t *bytes, size_t size, bool want_pixels, bitmap *result, lilt_error *error);

image_reader read_png, read_jpeg, read_webp;
