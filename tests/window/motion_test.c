// Motion goes on without the application, and everything sleeps when there is nothing to see.
#include <glob.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "support/allocations.h"
#include "window/display.h"

#define RED 0xffff0000u
#define BLUE 0xff0000ffu

enum { QUIET_MS = 150, MOST_QUIET_TRIES = 200 };

// The root rests on blue, and its loop never shows that.
static void add_loop(lilt_scene *scene) {
    lilt_node_set(scene, lilt_scene_root(scene), LILT_STYLE(lilt_background_color(BLUE)));
    lilt_node_animate(scene, lilt_scene_root(scene), LILT_BACKGROUND_COLOR,
                      &(lilt_timeline){.from = lilt_argb(RED), .to = lilt_string("lime"), .duration = 3000});
}

static void await_different_pictures(const display *d, lilt_scene *scene, xcb_window_t id) {
    for (int i = 0; i < 10; i++) {
        uint32_t before = display_pixel(d, id, 50, 50);
        await(scene, display_pixel(d, id, 50, 50) != before);
    }
}

static void frames_go_on_while_the_application_is_blocked(void **state) {
    lilt_scene *scene = live_scene((lilt_scene_desc){0});
    add_loop(scene);
    lilt_window *window = lilt_window_open(scene, NULL, NULL);
    assert_true(window && lilt_scene_commit(scene, NULL)); // and never a dispatch
    await_different_pictures(*state, NULL, id_of(window));
    assert_int_equal(lilt_scene_stats(scene).app_frames, 0);
    lilt_scene_destroy(scene);
}

static void motion_that_the_application_runs_is_shown_too(void **state) {
    lilt_scene *scene = live_scene((lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE});
    add_loop(scene);
    await_different_pictures(*state, scene, id_of(show(scene, (lilt_window_desc){0})));
    lilt_scene_destroy(scene);
}

// How often Lilt's threads have gone to sleep or been made to wait; a sanitizer has a thread of its own.
static long switches_of_lilt(void) {
    glob_t threads;
    assert_int_equal(glob("/proc/self/task/*/status", 0, NULL, &threads), 0);
    long total = 0;
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        char *status = (char *)scratch_read(threads.gl_pathv[i]).data;
        static const char key[] = "ctxt_switches:";
        for (const char *at = status; strstr(status, "Name:\tlilt") && (at = strstr(at, key));)
            total += strtol(at += strlen(key), NULL, 10);
        free(status);
    }
    globfree(&threads);
    return total;
}

// Whether the scene asks for nothing, and no thread of it stirs, for many frames' time.
static bool stays_quiet(lilt_scene *scene) {
    assert_true(lilt_scene_dispatch(scene, NULL));
    uint64_t frames = frames_of(lilt_scene_window(scene));
    poll(NULL, 0, 5); // that call woke the render thread
    long switches = switches_of_lilt();
    return lilt_scene_deadline(scene) == INFINITY &&
           poll(&(struct pollfd){.fd = lilt_scene_fd(scene), .events = POLLIN}, 1, QUIET_MS) == 0 &&
           switches_of_lilt() == switches && frames_of(lilt_scene_window(scene)) == frames;
}

static void await_quiet(lilt_scene *scene) {
    for (int tries = 0; !stays_quiet(scene); tries++) assert_in_range(tries, 0, MOST_QUIET_TRIES);
}

static void a_still_window_wakes_no_thread(void **state) {
    (void)state;
    for (lilt_presenter_type presenter = 0; presenter <= LILT_PRESENTER_INLINE; presenter++) {
        lilt_scene *scene = live_scene((lilt_scene_desc){.presenter = presenter});
        lilt_node_animate(scene, lilt_node_create(scene, LILT_BOX, lilt_scene_root(scene)), LILT_HEIGHT,
                          &(lilt_timeline){lilt_number(0), lilt_number(50), .duration = 50, .repeat = 1});
        show(scene, (lilt_window_desc){0});
        assert_true(switches_of_lilt() > 0 || presenter == LILT_PRESENTER_INLINE);
        await_quiet(scene);
        lilt_scene_destroy(scene);
    }
}

typedef enum { COVERING, UNMAPPING, MINIMISING } way_to_hide;

static void hide(const display *d, xcb_window_t id, way_to_hide way, bool hidden, xcb_window_t *cover) {
    xcb_atom_t minimised = display_atom(d, "_NET_WM_STATE_HIDDEN");
    if (way == COVERING && hidden) *cover = display_cover(d);
    if (way == COVERING && !hidden) xcb_destroy_window(d->xcb, *cover);
    if (way == UNMAPPING) (hidden ? xcb_unmap_window : xcb_map_window)(d->xcb, id);
    if (way == MINIMISING)
        xcb_change_property(d->xcb, XCB_PROP_MODE_REPLACE, id, display_atom(d, "_NET_WM_STATE"), XCB_ATOM_ATOM, 32,
                            hidden, &minimised);
    display_sync(d);
}

static void a_hidden_loop_presents_nothing_and_wakes_no_thread(void **state) {
    for (lilt_presenter_type presenter = 0; presenter <= LILT_PRESENTER_INLINE; presenter++) {
        lilt_scene *scene = live_scene((lilt_scene_desc){.presenter = presenter});
        add_loop(scene);
        lilt_window *window = show(scene, (lilt_window_desc){0});
        xcb_window_t cover = 0;
        for (way_to_hide way = COVERING; way <= MINIMISING; way++) {
            hide(*state, id_of(window), way, true, &cover);
            await(scene, !lilt_window_get_state(window).is_visible);
            await_quiet(scene);
            hide(*state, id_of(window), way, false, &cover);
            uint64_t frames = frames_of(window);
            await(scene, frames_of(window) > frames + 3);
        }
        lilt_scene_destroy(scene);
    }
}

static void uncovering_restarts_a_loop_from_the_top(void **state) {
    const display *d = *state;
    stage s = stage_open((lilt_scene_desc){.backend = LILT_BACKEND_CPU});
    add_loop(s.scene);
    lilt_window *window = show(s.scene, (lilt_window_desc){0});
    xcb_window_t cover = 0;
    for (way_to_hide way = COVERING; way <= MINIMISING; way++) {
        stage_advance(&s, 1000);
        await(s.scene, display_pixel(d, id_of(window), 50, 50) == 0xffaa5500);
        hide(d, id_of(window), way, true, &cover);
        await(s.scene, stage_color(&s, s.root, LILT_BACKGROUND_COLOR) == BLUE);
        stage_advance(&s, 700);
        hide(d, id_of(window), way, false, &cover);
        await(s.scene, display_pixel(d, id_of(window), 50, 50) == RED);
    }
    stage_close(&s);
}

// A string and a colour come first, to be stepped over.
static void publish_settings(const display *d, xcb_window_t owner, bool animations) {
    char bytes[] = "\0\0\0\0\1\0\0\0\3\0\0\0"
                   "\1\0\5\0Net/A\0\0\0\0\0\0\0\2\0\0\0hi\0\0"
                   "\2\0\4\0Tint\0\0\0\0\1\1\1\1\1\1\1\1"
                   "\0\0\24\0Gtk/EnableAnimations\0\0\0\0\0\0\0\0";
    bytes[sizeof bytes - 5] = (char)animations;
    xcb_atom_t property = display_atom(d, "_XSETTINGS_SETTINGS");
    xcb_change_property(d->xcb, XCB_PROP_MODE_REPLACE, owner, property, property, 8, sizeof bytes - 1, bytes);
    display_sync(d);
}

static xcb_window_t start_settings_daemon(const display *d, bool animations) {
    xcb_window_t owner = xcb_generate_id(d->xcb);
    xcb_create_window(d->xcb, 0, owner, d->root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, 0, 0, NULL);
    publish_settings(d, owner, animations);
    xcb_atom_t selection = display_atom(d, "_XSETTINGS_S0");
    xcb_set_selection_owner(d->xcb, owner, selection, XCB_CURRENT_TIME);
    display_send(d, d->root, XCB_EVENT_MASK_STRUCTURE_NOTIFY, "MANAGER", (uint32_t[5]){0, selection, owner});
    return owner;
}

static void reduced_motion_follows_the_desktop_unless_it_is_overridden(void **state) {
    const display *d = *state;
    xcb_window_t daemon = start_settings_daemon(d, false);
    stage s = stage_open((lilt_scene_desc){.backend = LILT_BACKEND_CPU});
    add_loop(s.scene);
    lilt_window *window = show(s.scene, (lilt_window_desc){0});
    xcb_window_t id = id_of(window);
    assert_int_equal(display_pixel(d, id, 50, 50), BLUE);
    publish_settings(d, daemon, true);
    await(s.scene, display_pixel(d, id, 50, 50) == RED);
    lilt_window_set_motion(window, LILT_MOTION_REDUCED);
    await(s.scene, display_pixel(d, id, 50, 50) == BLUE);
    lilt_window_set_motion(window, LILT_MOTION_AS_DESKTOP);
    await(s.scene, display_pixel(d, id, 50, 50) == RED);

    publish_settings(d, daemon, false);
    await(s.scene, display_pixel(d, id, 50, 50) == BLUE);
    xcb_destroy_window(d->xcb, daemon);
    await(s.scene, display_pixel(d, id, 50, 50) == RED);
    start_settings_daemon(d, false);
    await(s.scene, display_pixel(d, id, 50, 50) == BLUE);
    lilt_window_set_motion(window, LILT_MOTION_FULL);
    await(s.scene, display_pixel(d, id, 50, 50) == RED);
    stage_close(&s);
}

static void a_node_is_new_until_its_first_frame(void **state) {
    const display *d = *state;
    stage s = stage_open((lilt_scene_desc){.backend = LILT_BACKEND_CPU});
    lilt_window *window = show(s.scene, (lilt_window_desc){0});
    xcb_window_t cover = display_cover(d); // holds the frame back
    await(s.scene, !lilt_window_get_state(window).is_visible);
    await_quiet(s.scene);
    lilt_node tip = stage_add(&s, s.root, LILT_BOX, LILT_STYLE(lilt_height(10), lilt_background_color(RED)));
    lilt_node_transition(s.scene, tip, LILT_ALL, &(lilt_transition){.duration = 100});
    stage_commit(&s);
    lilt_node_set(s.scene, tip, LILT_STYLE(lilt_translate_y(50)));
    stage_commit(&s);
    assert_near(stage_number(&s, tip, LILT_TRANSLATE_Y), 50, 0);

    xcb_destroy_window(d->xcb, cover);
    await(s.scene, display_pixel(d, id_of(window), 5, 55) == RED);
    lilt_node_set(s.scene, tip, LILT_STYLE(lilt_translate_y(80)));
    stage_commit(&s);
    assert_near(stage_number(&s, tip, LILT_TRANSLATE_Y), 50, 0);
    stage_close(&s);
}

static void opening_survives_any_failed_allocation(void **state) {
    (void)state;
    lilt_scene *scene = live_scene((lilt_scene_desc){.presenter = LILT_PRESENTER_INLINE});
    assert_true(lilt_scene_commit(scene, NULL));
    lilt_window *window = NULL;
    for (uint64_t nth = 1; !window; nth++) {
        lilt_error error;
        allocation_fail_at(allocation_count() + nth);
        window = lilt_window_open(scene, &(lilt_window_desc){.display = getenv("DISPLAY")}, &error);
        allocation_fail_at(0);
        assert_true(window || error.code == LILT_ERROR_MEMORY);
    }
    await(scene, frames_of(window) > 0);
    lilt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_go_on_while_the_application_is_blocked),
        cmocka_unit_test(motion_that_the_application_runs_is_shown_too),
        cmocka_unit_test(a_still_window_wakes_no_thread),
        cmocka_unit_test(a_hidden_loop_presents_nothing_and_wakes_no_thread),
        cmocka_unit_test(uncovering_restarts_a_loop_from_the_top),
        cmocka_unit_test(a_node_is_new_until_its_first_frame),
        cmocka_unit_test(opening_survives_any_failed_allocation),
        cmocka_unit_test(reduced_motion_follows_the_desktop_unless_it_is_overridden),
    };
    return cmocka_run_group_tests(tests, display_enter, display_leave);
}
