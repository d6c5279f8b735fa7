// An OpenGL ES 3 context of Lilt's own, from EGL, with a window or with no display at all.
//
// It is current only between entering and leaving, so a thread can serve several scenes, and contexts of its own too.
#pragma once

#include <epoxy/egl.h>

#include "gl/gl.h"

typedef struct {
    EGLDisplay display;
    EGLSurface draw, read;
    EGLContext context;
} egl_binding;

// A zeroed one is closed.
typedef struct {
    egl_binding own, before;
    EGLint width, height; // of the window
    bool owns_display, reports_resets;
    PFNEGLSWAPBUFFERSWITHDAMAGEKHRPROC swap_with_damage; // or NULL
} context;

// Loads EGL and GL, which a run that draws with the CPU never does.
bool context_has_libraries(lilt_error *error);
// Leaves it entered. A failed one needs closing too.
bool context_open(context *c, const gl_window *window, lilt_error *error);
// Not while it is entered.
void context_close(context *c);

// False if the context is lost.
bool context_enter(context *c);
void context_leave(const context *c);
// Whether the GPU has been reset under the context, which is entered.
bool context_was_reset(const context *c);
// Asks for the window's size again, and returns whether it has changed.
bool context_follow_size(context *c);
// Shows the back buffer, which holds the whole picture. The window system is told that only `damage` differs from the
// last one, unless there is none. False on an error of EGL's.
bool context_swap(const context *c, const lilt_pixel_rect *damage, size_t count);
