// From a frame's pixels to the bytes that files and other libraries want.
#include <string.h>

#include <lilt/frame.h>

#include "base/unpremultiply.h"

enum { RUN = 16 }; // pixels; a loop of fixed length becomes vector code

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the bytes R, G, B, A are the word 0xAABBGGRR");

static inline uint32_t swap_red_and_blue(uint32_t color) {
    return (color & 0xff00ff00) | (color >> 16 & 0xff) | (color & 0xff) << 16;
}

// Most runs hold only opaque and empty pixels, which are their own colours. The rest are mended afterwards.
static inline void copy_run(const uint32_t *pixels, uint8_t *rgba, int count) {
    uint32_t words[RUN], partial = 0;
    for (int i = 0; i < count; i++) {
        words[i] = swap_red_and_blue(pixels[i]);
        partial |= ((pixels[i] >> 24) + 1) & 0xfe;
    }
    for (int i = 0; partial && i < count; i++) words[i] = color_unpremultiply(words[i]);
    memcpy(rgba, words, count * sizeof *words);
}

void lilt_frame_copy_rgba(const lilt_frame *frame, uint8_t *rgba, size_t stride) {
    for (int32_t y = 0; y < frame->height; y++, rgba += stride) {
        const uint32_t *row = frame->pixels + y * (frame->stride / sizeof *row);
        int32_t x = 0;
        for (; x + RUN <= frame->width; x += RUN) copy_run(row + x, rgba + x * sizeof *row, RUN);
        copy_run(row + x, rgba + x * sizeof *row, frame->width - x);
    }
}
