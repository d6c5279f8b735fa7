// Gets rectangles of a frame to the server: through shared memory if it is on this machine, or else down the socket.
#pragma once

#include <lilt/frame.h>

#include "x11/connection.h"

typedef struct {
    const connection *connection;
    xcb_gcontext_t context;
    bool shares_memory; // until that fails
    uint32_t segment;   // or XCB_NONE, and `pixels` is the process's own
    uint32_t *pixels;   // a frame's rectangles, one after another
    size_t capacity;    // in pixels
} uploader;

void uploader_init(uploader *u, const connection *c, xcb_window_t window);
void uploader_finish(uploader *u);

// The rectangles do not overlap. The server holds shared memory until it has answered a later request, so there must be
// such an answer between two calls.
bool uploader_send(uploader *u, const lilt_frame *frame, const lilt_pixel_rect *rects, size_t count,
                   xcb_drawable_t target, lilt_error *error);
