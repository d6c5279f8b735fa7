// Drawing into the buffers of a host that has its own window or framebuffer. Only what a buffer lacks is written.
//
// The host either asks for each frame, with a buffer and a time, or lends buffers to frames that Lilt paces. Either way
// it goes on dispatching the scene on the scene's thread, and passes input in with lilt_scene_input.
#pragma once

#include <lilt/frame.h>

// The order of a pixel's bytes in memory.
typedef enum lilt_buffer_format {
    LILT_BUFFER_BGRA = 0,
    LILT_BUFFER_RGBA = 1,
} lilt_buffer_format;

// The picture goes in its top left corner. Any of the buffer beyond the picture becomes transparent.
typedef struct lilt_buffer {
    void *pixels; // of the top row, at any alignment
    int32_t width, height;
    ptrdiff_t stride; // bytes from one row to the next, negative if they go upwards; 4 * width
    lilt_buffer_format format;
    bool unpremultiplied;
    uint32_t age; // as in EGL: 1 if it holds the last frame, 2 the one before, and so on; 0 if it holds nothing known
} lilt_buffer;

// The rectangles of a list do not overlap. They last until the next frame.
typedef struct lilt_embed_frame {
    double time;
    const lilt_pixel_rect *damage; // what differs from the last frame, for the host to present
    size_t damage_count;
    const lilt_pixel_rect *written; // what this buffer lacked: the damage, and that of the frames that it has missed
    size_t written_count;
} lilt_embed_frame;

// With neither function, the host asks for frames. With both, Lilt paces them as it does a stream's. They then run on
// the thread that draws, and must not call the scene.
typedef struct lilt_embed_desc {
    // There is something new to show. False if no buffer is free, and then it is asked again a frame later.
    bool (*acquire)(lilt_buffer *buffer, void *user);
    // Hands the buffer back with the frame in it. `frame` is NULL if the buffer was not valid; a commit reports why.
    void (*release)(const lilt_buffer *buffer, const lilt_embed_frame *frame, void *user);
    void *user;
    double rate; // the most frames a second; 60
} lilt_embed_desc;

// `desc` may be NULL. It replaces a stream or an earlier embedding. Meanwhile lilt_scene_render is refused.
LILT_API bool lilt_embed_start(lilt_scene *scene, const lilt_embed_desc *desc, lilt_error *error);
// Once this returns, neither function is running or is called again.
LILT_API void lilt_embed_stop(lilt_scene *scene);

// With the `thread` presenter, any thread may make these two calls, even while the scene's thread is blocked, as long
// as the scene outlives them. With `inline` they belong to the scene's thread, which then does the drawing.

// Draws the scene as last committed at `time` on its clock, such as that of the next refresh. A time before the last
// frame's or the last commit's counts as that one. `frame` may be NULL.
LILT_API bool lilt_embed_draw(lilt_scene *scene, const lilt_buffer *buffer, double time, lilt_embed_frame *frame,
                              lilt_error *error);
// The time from which a frame may differ from the last; INFINITY if none will until another commit.
LILT_API double lilt_embed_next_change(lilt_scene *scene);
