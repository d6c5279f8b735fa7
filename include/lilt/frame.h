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

// The frame is valid during the call only. With the `thread` presenter this runs on the render thread, and must not
// call the scene.
typedef void lilt_frame_handler(const lilt_frame *frame, void *user);

typedef struct lilt_stream_desc {
    lilt_frame_handler *on_frame; // required
    void *user;
    double rate; // the most frames a second, by the scene's clock; 60
} lilt_stream_desc;

// Hands `on_frame` the whole picture, and then each frame that differs from the one before. The `thread` presenter does
// so on its own, as its clock moves, so frames go on while the scene's thread is blocked; `inline` does so in commits.
// It replaces an earlier stream. Meanwhile lilt_scene_render is refused.
LILT_API bool lilt_scene_start_stream(lilt_scene *scene, const lilt_stream_desc *desc, lilt_error *error);
// Once this returns, `on_frame` is not running and is not called again.
LILT_API void lilt_scene_stop_stream(lilt_scene *scene);

// Tints what each frame repaints, as LILT_DEBUG=damage does.
LILT_API bool lilt_scene_show_damage(lilt_scene *scene, bool show);

// Copies a frame as bytes in R, G, B, A order, not premultiplied.
LILT_API void lilt_frame_copy_rgba(const lilt_frame *frame, uint8_t *rgba, size_t stride);
