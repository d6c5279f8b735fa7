// An X server of a test's own, and a client of it that plays the user, the window manager and the desktop.
#pragma once

#include <sys/types.h>
#include <xcb/xcb.h>

#include <lilt/lilt.h>

#include "support/scratch.h"
#include "support/stage.h"

typedef struct {
    pid_t server;
    xcb_connection_t *xcb;
    xcb_window_t root;
} display;

// Starts Xvfb on a free display number, with any further options, and sets DISPLAY to it.
display display_start(const char *options);
void display_stop(display *d);

// A cmocka set-up and tear-down, whose state is a display.
int display_enter(void **state);
int display_leave(void **state);
#define display_test(test) cmocka_unit_test_setup_teardown(test, display_enter, display_leave)

// Waits until the server has done all that was asked of it.
void display_sync(const display *d);
xcb_atom_t display_atom(const display *d, const char *name);
// Sends 32-bit words to those who listen to the window for `mask`, or with 0 to its owner.
void display_send(const display *d, xcb_window_t window, uint32_t mask, const char *type, const uint32_t words[5]);
// As a window manager does when the user clicks on the close button.
void display_ask_to_close(const display *d, xcb_window_t window);
// An opaque window over the whole screen.
xcb_window_t display_cover(const display *d);
// Of the server's first window with that title; 0 if there is none.
xcb_window_t display_find(const display *d, const char *title);

// What the screen shows of a window, as opaque pixels, which the caller frees. They are NULL if it shows none.
lilt_frame display_shoot(const display *d, xcb_window_t window);
// 0 if it shows none.
uint32_t display_pixel(const display *d, xcb_window_t window, int x, int y);
// Whether the window has the frame's size, and shows it over white.
bool display_shows(const display *d, xcb_window_t window, const lilt_frame *frame);

#define xdotool(...) assert_shell(0, "", "xdotool " __VA_ARGS__)

// Runs the scene's loop, unless it is NULL, until the condition holds. Only a very long wait fails the test.
#define await(scene, condition) \
    for (int turn = 0; !(condition); turn++) await_turn(scene, turn, #condition, __FILE__, __LINE__)
void await_turn(lilt_scene *scene, int turn, const char *condition, const char *file, int line);

// Each asserts that it succeeds. A size left at 0 is 100, and a window is awaited until it has shown a frame.
lilt_scene *live_scene(lilt_scene_desc desc);
lilt_window *show(lilt_scene *scene, lilt_window_desc desc);

static inline xcb_window_t id_of(const lilt_window *window) {
    return (xcb_window_t)lilt_window_get_state(window).id;
}

static inline uint64_t frames_of(const lilt_window *window) {
    return lilt_window_get_stats(window).frames;
}
