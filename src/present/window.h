// The two places at which a window joins its scene's loop.
#pragma once

#include <lilt/window.h>

#include "model/host.h"

// Starts a dispatch: delivers what has come from the presenter's window, if it has one.
void window_take_events(presenter *p);
// Ends a commit: gives the window the scene's size, background and cursor.
void window_follow_scene(lilt_window *w);
