// Getting pixels out of a scene.
#pragma once

#include <lilt/scene.h>

typedef struct lilt_pixel_rect {
    int32_t x, y, width, height;
} lilt_pixel_rect;

// The scene's own picture. It lasts until the scene draws again.
typedef struct lilt_frame {
    const uint32_t *pixels; // 0xAARRGGBB, premultiplied
    int32_t width, height;  // device pixels
    size_t stride;          // bytes from one row to the next
    double time;
    const lilt_pixel_rect *damage; // what differs from the frame before; they do not overlap
    size_t damage_count;
} lilt_frame;

// Dispatches, waits for images that are still decoding, and draws the frame at the clock's time.
LILT_API bool lilt_scene_render(lilt_scene *scene, lilt_frame *frame, lilt_error *error);

// Copies a frame as bytes in R, G, B, A order, not premultiplied.
LILT_API void lilt_frame_copy_rgba(const lilt_frame *frame, uint8_t *rgba, size_t stride);
