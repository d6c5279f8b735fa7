// A display that says that a frame is done, but releases its pixmap late. Xvfb does both at once, so this program
// stands in front of xcb's two calls for events, and holds the release back.
#include <dlfcn.h>
#include <stdlib.h>
#include <xcb/present.h>

#include "window/display.h"

static bool is_holding;
static xcb_generic_event_t *held;
static xcb_connection_t *held_from;

static xcb_generic_event_t *next_event(xcb_connection_t *xcb, const char *call) {
    xcb_generic_event_t *(*real)(xcb_connection_t *), *event = held;
    if (held && !is_holding && xcb == held_from) return held = NULL, event;
    *(void **)&real = dlsym(RTLD_NEXT, call);
    event = real(xcb);
    bool is_release = event && event->response_type == XCB_GE_GENERIC &&
                      ((xcb_ge_generic_event_t *)event)->event_type == XCB_PRESENT_IDLE_NOTIFY;
    if (!is_holding || !is_release) return event;
    assert_null(held); // a second pixmap
    held = event;
    held_from = xcb;
    return real(xcb);
}

xcb_generic_event_t *xcb_poll_for_event(xcb_connection_t *c) {
    return next_event(c, __func__);
}

xcb_generic_event_t *xcb_poll_for_queued_event(xcb_connection_t *c) {
    return next_event(c, __func__);
}

static void paint(lilt_scene *scene, uint32_t color) {
    lilt_node_set(scene, lilt_scene_root(scene), LILT_STYLE(lilt_background_color(color)));
    assert_true(lilt_scene_dispatch(scene, NULL));
}

static void a_pixmap_is_not_written_until_it_is_released(void **state) {
    const uint32_t red = 0xffff0000, blue = 0xff0000ff;
    lilt_scene *scene = live_scene((lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE});
    lilt_window *window = show(scene, (lilt_window_desc){0});
    assert_true(lilt_window_get_stats(window).uses_present);
    is_holding = true;
    paint(scene, red);
    await(scene, held && display_pixel(*state, id_of(window), 5, 5) == red);
    uint64_t sent = lilt_window_get_stats(window).pixels_sent;
    for (uint32_t level = 0; level <= 255; level++) {
        paint(scene, 0xff000000 | level);
        display_sync(*state);
    }
    assert_int_equal(lilt_window_get_stats(window).pixels_sent, sent);
    is_holding = false;
    assert_true(lilt_scene_dispatch(scene, NULL)); // the socket has nothing to show for it
    await(scene, display_pixel(*state, id_of(window), 5, 5) == blue);
    lilt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {display_test(a_pixmap_is_not_written_until_it_is_released)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
