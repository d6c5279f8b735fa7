// Image files made in memory by the codecs' own encoders. The caller frees each one's data.
#pragma once

#include <lilt/resource.h>

// Colours are 0xAARRGGBB, not premultiplied; rows are `width` apart.
typedef struct {
    int width, height;
    const uint32_t *colors;
} sample;

// Through Lilt's own encoder.
lilt_bytes sample_png(sample s);
// Of one colour.
lilt_bytes sample_plain_png(int width, int height, uint32_t color);
lilt_bytes sample_webp(sample s, bool lossless);

typedef enum { JPEG_COLOR, JPEG_GREY, JPEG_CMYK, JPEG_YCCK } jpeg_kind;
// An `orientation` of 0 writes no EXIF.
lilt_bytes sample_jpeg(sample s, jpeg_kind kind, bool progressive, int orientation);
