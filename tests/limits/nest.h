// Documents that are made of one part many times over, and a way to draw them that asserts nothing, for any thread.
#pragma once

#include <lilt/lilt.h>

#include "support/test.h"

// `start`, `count` of `open`, `middle`, `count` of `close`, and `end`. NULL is empty. In `open`, %d is its index and
// then the next. All have ' for ".
typedef struct {
    const char *start, *open, *middle, *close, *end;
} nest;

#define CANVAS_START "{'width': 32, 'height': 200, 'root': {'type': 'canvas', 'children': ["
#define CANVAS_END "]}}"
#define SQUARE "{'type': 'rect', 'style': {'width': 32, 'height': 200}}"

// The code is LILT_OK if the document opens and draws.
lilt_error draw_bytes(const void *bytes, size_t size);
lilt_error draw_nest(nest n, int count);
void assert_drawn(lilt_error result);
void assert_past_limit(lilt_error result, const char *words);
