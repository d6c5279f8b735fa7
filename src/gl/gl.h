// The back end that draws with OpenGL ES 3.0. docs/gpu.md explains how.
#pragma once

#include <lilt/gl.h>

#include "draw/backend.h"

// An X11 window, whose connection lasts for as long as the back end has it.
typedef struct {
    void *connection; // an xcb_connection_t; NULL for no window
    int screen;
    uint32_t id, visual;
} gl_window;

typedef struct {
    size_t kept_bytes;     // the budget for layers, and as much for images; glyphs, ramps and outlines share a third
    bool in_hosts_context; // whichever is current at each call, instead of one of its own
    bool needs_hardware;   // refuses a software GL
    gl_window window;
} gl_desc;

// A call that fails may leave `has_lost_pixels` set.
typedef struct gl_backend gl_backend;
struct gl_backend {
    backend base;
    // Each follows a draw. The first two copy the frame; `damage` is what the window lacks, or none if it lacks all.
    bool (*show)(gl_backend *self, const lilt_gl_target *target, lilt_error *error);
    bool (*show_in_window)(gl_backend *self, const lilt_pixel_rect *damage, size_t count, lilt_error *error);
    bool (*wait)(gl_backend *self, lilt_error *error);
    void (*forget_context)(gl_backend *self);
    // Lets go of its window at once, and takes the new one, which may be none, at the next draw.
    void (*set_window)(gl_backend *self, gl_window window);
    const lilt_gl_info *info;
};

// NULL on failure, which is LILT_ERROR_UNSUPPORTED where there is no GL to be had.
gl_backend *gl_backend_create(const gl_desc *desc, lilt_error *error);
