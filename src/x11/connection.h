// A connection to the X server, for one thread at a time.
//
// xcb reads whatever has come whenever it writes or waits for a reply, so events can lie in its queue with nothing to
// show for them on the socket. Whoever makes a request must therefore look at the queue before sleeping.
#pragma once

#include <xcb/present.h>
#include <xcb/xcb.h>

#include "base/error.h"

enum { WINDOW_DEPTH = 24 };

typedef struct {
    xcb_connection_t *xcb;
    int screen_number;
    xcb_screen_t *screen;
    uint8_t present_opcode; // 0 without Present, or without the regions of XFixes that it needs
} connection;

// `display` may be NULL. A failed one needs finishing too.
bool connection_init(connection *c, const char *display, lilt_error *error);
void connection_finish(connection *c);

// A visual whose pixels are laid out as a frame's are.
bool connection_find_visual(const connection *c, xcb_visualid_t *visual, lilt_error *error);

// Each atom is XCB_NONE if the connection is lost.
enum { MOST_ATOMS_AT_ONCE = 16 };
void connection_intern(const connection *c, const char *const *names, size_t count, xcb_atom_t *atoms);

// A window's whole property, of items `format` bits wide, which the caller frees. NULL if it has none.
xcb_get_property_reply_t *connection_read_property(const connection *c, xcb_window_t window, xcb_atom_t property,
                                                   uint8_t format);

// Waits to hear whether a checked request failed.
bool connection_confirm(const connection *c, xcb_void_cookie_t request);

// Without the bit which says that another client sent it. An error is type 0.
static inline uint8_t event_type(const xcb_generic_event_t *event) {
    return event->response_type & 0x7f;
}

// Whether it is the Present extension's event of that type.
static inline bool is_present_event(const connection *c, const xcb_generic_event_t *event, uint16_t type) {
    const xcb_ge_generic_event_t *generic = (const xcb_ge_generic_event_t *)event;
    return event_type(event) == XCB_GE_GENERIC && generic->extension == c->present_opcode &&
           generic->event_type == type;
}

// Every client that listens to a window hears of every completion on it, so each request's serial says whose it is.
enum { SERIAL_OF_TICK = 0x4c696c00, SERIAL_OF_FRAME };

// Asks for a CompleteNotify at the display's next refresh.
static inline void connection_notify_at_refresh(const connection *c, xcb_window_t window, uint32_t serial) {
    xcb_present_notify_msc(c->xcb, window, serial, 0, 1, 0); // the next count that 1 divides
}

// The extension's major opcode, or 0 if the server lacks it.
uint8_t extension_opcode(xcb_connection_t *xcb, const char *name);
