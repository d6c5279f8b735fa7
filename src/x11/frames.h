// The surface of an X11 window, with a connection of its own. The functions are native_window's.
#pragma once

#include "surface/native_window.h"

surface *x11_surface_create(const char *display, uint32_t window, surface_loss_handler *on_loss, void *user,
                            lilt_error *error);
void x11_surface_count_frames(const surface *s, lilt_window_stats *stats);
