// A scene on a manual clock, for tests. Every call asserts that it succeeds.
#pragma once

#include <lilt/lilt.h>

#include "support/test.h"

typedef struct {
    lilt_clock *clock;
    lilt_scene *scene;
    lilt_node root;
    lilt_frame frame; // the last that was rendered
} stage;

// `desc.clock` is replaced. A size left at 0 is 100, and 0 threads is 1.
stage stage_open(lilt_scene_desc desc);
void stage_close(stage *s);

// A last child with a style.
lilt_node stage_add(stage *s, lilt_node parent, lilt_node_type type, lilt_style style);
void stage_commit(stage *s);
// Moves the clock on, dispatching at each time on the way when an event is due, and at the end.
void stage_advance(stage *s, double milliseconds);
const lilt_frame *stage_render(stage *s);
// Renders, and gives a device pixel as 0xAARRGGBB, premultiplied.
uint32_t stage_pixel(stage *s, int x, int y);
// The on-screen value of a number or a percentage, and of a colour.
double stage_number(stage *s, lilt_node node, lilt_property property);
uint32_t stage_color(stage *s, lilt_node node, lilt_property property);

// For a call that takes `&error`: fails the test with the error's message.
#define assert_no_error(call, error) check_no_error(call, error, __FILE__, __LINE__)
void check_no_error(bool succeeded, const lilt_error *error, const char *file, int line);
// Takes the scene's kept failure, which must have the code and mention `words` in its place or its message.
#define assert_refused(s, code, words) check_refused(s, code, words, __FILE__, __LINE__)
void check_refused(stage *s, lilt_result code, const char *words, const char *file, int line);
