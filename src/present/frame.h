// From a frame's pixels to the bytes that files and other libraries want.
#pragma once

#include <lilt/embed.h>

#include "base/rect.h"

// For both, the buffer's stride is not left at 0.

static inline uint8_t *buffer_pixel(const lilt_buffer *buffer, int32_t x, int32_t y) {
    return (uint8_t *)buffer->pixels + y * buffer->stride + x * (ptrdiff_t)sizeof(uint32_t);
}

// The part lies within both.
void frame_copy_part(const lilt_frame *frame, pixel_rect part, const lilt_buffer *buffer);
