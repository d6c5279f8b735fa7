// What a window system must do for a window. It knows nothing of scenes, and counts in device pixels.
//
// The window belongs to the scene's thread. Its frames take another way, through a surface that shares nothing with
// it, so that neither thread ever waits for the other.
#pragma once

#include <lilt/event.h>
#include <lilt/window.h>

#include "surface/surface.h"

// Hears, on the thread that draws, that a surface can show no more frames.
typedef void surface_loss_handler(void *user);

// What the desktop and its user have made of a window.
typedef struct {
    int32_t width, height;
    double density;
    bool is_visible;
    bool prefers_reduced_motion;
} native_state;

typedef enum {
    NATIVE_INPUT,
    NATIVE_STATE, // it may have changed
    NATIVE_CLOSE,
    NATIVE_LOST,
} native_event_type;

enum { KEY_NAME_BYTES = 32 };

typedef struct {
    native_event_type type;
    lilt_input input; // a wheel counts notches; a key points at the two below
    char key[KEY_NAME_BYTES], text[KEY_NAME_BYTES];
    const char *reason; // lost; static
} native_event;

typedef struct native_window native_window;
struct native_window {
    int fd; // readable when events come
    uint64_t id;
    native_state state;

    // Nothing shows until it is given a size.
    void (*set_size)(native_window *self, int32_t width, int32_t height);
    void (*set_title)(native_window *self, const char *title);
    void (*set_cursor)(native_window *self, const char *css_name);
    // Fills what a resize uncovers, until a frame does.
    void (*set_background)(native_window *self, uint32_t opaque_color);
    // Makes the descriptor readable at the display's next refresh. False if it cannot tell when that is.
    bool (*wake_at_refresh)(native_window *self);
    // Sends what the calls above asked for. True if events are then waiting that the descriptor does not show.
    bool (*flush)(native_window *self);
    // False when there are no more for now.
    bool (*take_event)(native_window *self, native_event *event);

    // NULL on failure. It is destroyed before the window.
    surface *(*create_surface)(native_window *self, surface_loss_handler *on_loss, void *user, lilt_error *error);
    // For the thread that draws. It knows nothing of `draw_time`.
    void (*count_frames)(const surface *s, lilt_window_stats *stats);
    void (*destroy)(native_window *self);
};

// What a window shows of a premultiplied pixel.
static inline uint32_t color_over_white(uint32_t pixel) {
    uint32_t missing = ~pixel >> 24;
    return pixel + (missing | missing << 8 | missing << 16 | missing << 24);
}
