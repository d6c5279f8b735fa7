#include "present/frame.h"

#include <string.h>

#include "base/unpremultiply.h"

enum { RUN = 16 }; // pixels; a loop of fixed length becomes vector code

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the bytes R, G, B, A are the word 0xAABBGGRR");

static inline uint32_t swap_red_and_blue(uint32_t color) {
    return (color & 0xff00ff00) | (color >> 16 & 0xff) | (color & 0xff) << 16;
}

// Most runs hold only opaque and empty pixels, which are their own colours. The rest are mended afterwards.
static inline void copy_run(const uint32_t *pixels, uint8_t *bytes, int count, bool swaps, bool unpremultiplies) {
    uint32_t words[RUN], partial = 0;
    for (int i = 0; i < count; i++) {
        words[i] = swaps ? swap_red_and_blue(pixels[i]) : pixels[i];
        partial |= ((pixels[i] >> 24) + 1) & 0xfe;
    }
    for (int i = 0; unpremultiplies && partial && i < count; i++) words[i] = color_unpremultiply(words[i]);
    memcpy(bytes, words, count * sizeof *words);
}

static inline void copy_row(const uint32_t *row, uint8_t *bytes, int32_t width, bool swaps, bool unpremultiplies) {
    int32_t x = 0;
    for (; x + RUN <= width; x += RUN) copy_run(row + x, bytes + x * sizeof *row, RUN, swaps, unpremultiplies);
    copy_run(row + x, bytes + x * sizeof *row, width - x, swaps, unpremultiplies);
}

void frame_copy_part(const lilt_frame *frame, pixel_rect part, const lilt_buffer *buffer) {
    for (int32_t y = part.top; y < part.bottom; y++) {
        const uint32_t *row = frame->pixels + y * (frame->stride / sizeof *row) + part.left;
        uint8_t *bytes = buffer_pixel(buffer, part.left, y);
        // Two calls, so that each is compiled with no choice in its loop.
        if (buffer->format == LILT_BUFFER_RGBA)
            copy_row(row, bytes, part.right - part.left, true, buffer->unpremultiplied);
        else
            copy_row(row, bytes, part.right - part.left, false, buffer->unpremultiplied);
    }
}

void lilt_frame_copy_rgba(const lilt_frame *frame, uint8_t *rgba, size_t stride) {
    lilt_buffer buffer = {
        .pixels = rgba, .stride = (ptrdiff_t)stride, .format = LILT_BUFFER_RGBA, .unpremultiplied = true};
    frame_copy_part(frame, (pixel_rect){0, 0, frame->width, frame->height}, &buffer);
}
