// A window on an X11 display.
#pragma once

#include "surface/native_window.h"

// It has no size yet. NULL on failure.
native_window *x11_window_create(const lilt_window_desc *desc, lilt_error *error);
