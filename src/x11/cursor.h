// CSS's cursors, from the user's theme or else the server's own font.
#pragma once

#include "x11/connection.h"

// One that cannot be had leaves the window with its parent's.
void cursor_show(const connection *c, xcb_window_t window, const char *css_name);
