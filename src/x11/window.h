// What the two halves of an X11 window share: window.c makes requests, and events.c reads what comes back.
#pragma once

#include "x11/keyboard.h"
#include "x11/settings.h"
#include "x11/x11.h"

enum {
    ATOM_PROTOCOLS,
    ATOM_DELETE_WINDOW,
    ATOM_ICCCM_STATE,
    ATOM_STATE,
    ATOM_STATE_HIDDEN,
    ATOM_NAME,
    ATOM_UTF8,
    ATOM_COUNT
};

typedef struct {
    native_window base;
    connection connection;
    char *display; // for the surface's connection; NULL is the default
    xcb_atom_t atoms[ATOM_COUNT];
    desktop_settings settings;
    keyboard keyboard;
    bool has_fixed_size, has_size;

    bool is_unmapped, is_covered, is_minimised;
    uint32_t resize_request;           // the last; the server's word from before it is out of date
    xcb_generic_event_t *next_event;   // taken from xcb's queue, and not yet dealt with
    xcb_present_event_t tick_listener; // an id that is in use while a tick is awaited
    bool awaits_tick;
} x11_window;

// As native_window's.
bool x11_window_take_event(native_window *self, native_event *event);
// Works out the visibility and the settings in the window's state.
void x11_window_update_state(x11_window *w);
