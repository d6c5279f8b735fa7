// Turns a display list into scheduled drawing.
#pragma once

#include "gl/studio.h"

void canvas_draw_items(const canvas *c, const draw_item *items, size_t count);
