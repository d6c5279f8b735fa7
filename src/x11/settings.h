// The two things that a window takes from the desktop: Xft.dpi among the root's resources, and Gtk/EnableAnimations
// among the XSETTINGS. Those lie on a window of whichever program holds a certain selection, and it can come and go.
#pragma once

#include "x11/connection.h"

typedef struct {
    double density;
    bool prefers_reduced_motion;
    xcb_atom_t selection, property, announcement;
    xcb_window_t owner;
} desktop_settings;

// Reads them, and asks for the events that tell of a change.
void settings_init(desktop_settings *s, const connection *c);
// Whether the event was one of those.
bool settings_take_event(desktop_settings *s, const connection *c, const xcb_generic_event_t *event);
