// Drawing with OpenGL ES 3: the calls for a scene whose back end is LILT_BACKEND_GL or LILT_BACKEND_HOST_GL.
//
// lilt_scene_render and streams work with either, and read the pixels back. These calls leave them on the GPU. All are
// for the scene's thread, and fail with LILT_ERROR_INVALID if the CPU draws the scene.
#pragma once

#include <lilt/frame.h>

// A place in a framebuffer of the host's context.
typedef struct lilt_gl_target {
    uint32_t framebuffer; // 0 is the default one
    int32_t x, y;         // of the frame's corner that is nearest to the framebuffer's origin, in GL's coordinates
    bool top_first;       // puts the frame's top row at the lowest y, as for a texture; otherwise at the highest
    bool over;            // blends the premultiplied frame over what is there, instead of replacing it
} lilt_gl_target;

// As lilt_scene_render, but the frame's `pixels` is NULL. With a target, which needs LILT_BACKEND_HOST_GL, the whole
// frame is drawn there and nothing waits for the GPU. With none, it returns once the GPU has finished the frame.
//
// In a host's context, this and lilt_scene_render restore the framebuffer bindings and the viewport. They discard
// pending GL errors, and leave these as they are in a new context: the program, the vertex array, the array and pixel
// buffers, the pixel store, the active texture, the samplers and the 2D and 2D array textures of units 0 to 7, the
// blend function and equation, the colour mask, and the switches for blending, culling, dithering, rasteriser discard,
// sample coverage and the depth, stencil and scissor tests. The scissor box is undefined. Nothing else changes.
LILT_API bool lilt_gl_render(lilt_scene *scene, const lilt_gl_target *target, lilt_frame *frame, lilt_error *error);

// Says that the context is gone with all its objects; the next frame makes everything again. A host calls this after it
// loses its context, and has the new one current for that frame. Lilt notices the loss of its own context by itself.
LILT_API bool lilt_gl_forget_context(lilt_scene *scene, lilt_error *error);

// The counts are totals since the scene began to draw with GL.
typedef struct lilt_gl_info {
    char device[128]; // GL_RENDERER
    bool is_software;
    uint64_t draw_calls;
    uint64_t passes; // changes of render target
    uint64_t image_uploads, glyph_uploads, ramp_uploads, path_uploads;
    uint64_t texture_bytes; // held now
    uint64_t lost_contexts;
} lilt_gl_info;

LILT_API bool lilt_gl_get_info(lilt_scene *scene, lilt_gl_info *info, lilt_error *error);
