// Which back end a painter has. By default that is the CPU, except while it has a window on a real GPU.
#pragma once

#include "present/painter.h"

bool backends_start(painter *p, lilt_error *error);
// Call before the painter's surface is destroyed, with the window of the next one or NULL.
void backends_follow_surface(painter *p, const native_target *next);
// Gives up a GPU that nobody asked for. Returns whether the CPU has taken its place.
bool backends_fall_back(painter *p);
