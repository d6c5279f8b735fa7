// Where frames go when they are drawn unasked: a host's callback, a window. The surface sets the pace; the presenter
// sleeps until the surface wants a frame, its descriptor stirs or a batch comes. All its functions run on the thread
// that draws.
#pragma once

#include <lilt/frame.h>

// An X11 window, for a back end that shows frames by itself. The connection is for the thread that draws alone, and
// lasts as long as the surface.
typedef struct {
    void *connection; // an xcb_connection_t
    int screen;
    uint32_t window, visual;
    bool is_exposed; // the server has lost some of the picture, so the next frame must be shown whole
} native_target;

typedef struct surface surface;
struct surface {
    int fd;                      // becoming readable brings a call to next_frame; -1 if it has none
    bool is_live;                // someone is watching: a node counts as new until a frame has shown it
    const native_target *native; // NULL but for a window
    // When to draw, on the scene's clock: `now` or earlier is at once, and INFINITY is not until something happens.
    // `change` is the earliest time at which the picture could differ from the last one presented.
    double (*next_frame)(surface *self, double now, double change);
    // Follows each draw, even one with no damage. The frame's pixels last until it returns; with a native target they
    // are NULL if the back end has shown the frame.
    bool (*present)(surface *self, const lilt_frame *frame, lilt_error *error);
    void (*destroy)(surface *self);
};

// Hands frames that have damage to a callback, at most one an `interval`. NULL without memory.
surface *stream_surface_create(lilt_frame_handler *on_frame, void *user, double interval, bool is_live);
