// A few lines of text across the top of a window. It is a scene in a child window, so it can lie over any input, a
// recording too, and has no part in that input's layout, damage, frame times or recording.
#pragma once

#include <lilt/lilt.h>

// A zeroed one is hidden.
typedef struct {
    lilt_scene *scene; // NULL while it is hidden
    lilt_node panel, text;
    lilt_handler *on_key; // for keys that are pressed with the pointer over it
    void *user;
} banner;

// An error spans the parent's width; anything else is as wide as its text. False after saying why it cannot.
bool banner_show(banner *b, const lilt_window *parent, const char *text, bool is_error);
void banner_hide(banner *b);
