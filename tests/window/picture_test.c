// What a window shows is what a headless scene draws, by every way of getting it there.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "support/film.h"
#include "window/display.h"

#define RED 0xffff0000u
#define BLUE 0xff0000ffu

// It is translucent in places, and larger than one request to the server.
static const char card[] =
    "{'width': 420, 'height': 300, 'background': '#38bdf880', 'root': {'type': 'box', 'style': {'padding': 20, 'gap': "
    "9},"
    " 'children': [{'type': 'text', 'text': 'A window', 'style': {'fontSize': 31}},"
    "  {'type': 'box', 'id': 'chip', 'style': {'width': 30, 'height': 20, 'backgroundColor': 'gold'}},"
    "  {'type': 'box', 'style': {'flexGrow': 1, 'borderRadius': 17, 'boxShadow': {'blur': 12, 'color': 'navy'},"
    "   'backgroundImage': {'type': 'linear', 'from': [0, 0], 'to': [1, 1], 'stops': ['tomato', 'transparent']}}}]}}";

static lilt_document *open_live_card(lilt_presenter_type presenter) {
    char *json = json_from_quotes(card);
    lilt_document_desc desc = {.bytes = json,
                               .size = strlen(json),
                               .scene = {.presenter = presenter, .backend = LILT_BACKEND_CPU},
                               .live = true};
    lilt_error error;
    lilt_document *document = lilt_document_open(&desc, &error);
    assert_no_error(document != NULL, &error);
    free(json);
    return document;
}

static void await_card(const display *d, lilt_scene *scene, film *headless) {
    film_draw(headless, 0);
    await(scene, display_shows(d, id_of(lilt_scene_window(scene)), &headless->frame));
}

static void paint_chip(const display *d, lilt_scene *scene, film *headless, uint32_t color) {
    lilt_style style = LILT_STYLE(lilt_background_color(color));
    assert_true(lilt_node_set(scene, lilt_scene_find(scene, "chip"), style));
    assert_true(lilt_node_set(headless->scene, lilt_scene_find(headless->scene, "chip"), style));
    await_card(d, scene, headless);
}

static lilt_window_stats follow_card(const display *d, lilt_presenter_type presenter) {
    lilt_document *document = open_live_card(presenter);
    lilt_scene *scene = lilt_document_scene(document);
    lilt_window *window = show(scene, (lilt_window_desc){0});
    film headless = film_open(card, (lilt_scene_desc){0});
    await_card(d, scene, &headless);

    paint_chip(d, scene, &headless, BLUE); // by now, the server has asked for all that it lacked
    uint64_t sent = lilt_window_get_stats(window).pixels_sent;
    paint_chip(d, scene, &headless, RED);
    assert_in_range(lilt_window_get_stats(window).pixels_sent - sent, 30 * 20, 40 * 30);

    xcb_destroy_window(d->xcb, display_cover(d));
    await_card(d, scene, &headless);

    static const int sizes[][2] = {{613, 407}, {150, 121}, {420, 333}};
    for (size_t i = 0; i < 3; i++) {
        xdotool("windowsize %u %d %d", id_of(window), sizes[i][0], sizes[i][1]);
        lilt_scene_resize(headless.scene, sizes[i][0], sizes[i][1], 1);
        await_card(d, scene, &headless);
    }
    lilt_scene_resize(scene, 200, 250, 0);
    lilt_scene_resize(headless.scene, 200, 250, 1);
    await_card(d, scene, &headless);

    lilt_window_stats stats = lilt_window_get_stats(window);
    film_close(&headless);
    lilt_document_destroy(document);
    return stats;
}

static void a_window_shows_the_headless_picture_through_changes_and_resizes(void **state) {
    lilt_window_stats stats = follow_card(*state, LILT_PRESENTER_THREAD);
    assert_true(stats.uses_present && stats.uses_shared_memory);
    follow_card(*state, LILT_PRESENTER_INLINE);
}

static void so_it_does_on_a_server_without_shared_memory_or_present(void **state) {
    (void)state;
    display d = display_start("-extension MIT-SHM");
    assert_false(follow_card(&d, LILT_PRESENTER_THREAD).uses_shared_memory);
    display_stop(&d);
    d = display_start("+xinerama -screen 1 1024x1024x24"); // which is how to turn Present off
    assert_false(follow_card(&d, LILT_PRESENTER_THREAD).uses_present);
    follow_card(&d, LILT_PRESENTER_INLINE);
    display_stop(&d);
}

static void set_resources(const display *d, const char *text) {
    xcb_change_property(d->xcb, XCB_PROP_MODE_REPLACE, d->root, XCB_ATOM_RESOURCE_MANAGER, XCB_ATOM_STRING, 8,
                        strlen(text), text);
    display_sync(d);
}

static void the_density_follows_xft_dpi_unless_it_is_given(void **state) {
    const display *d = *state;
    set_resources(d, "Other.Xft.dpi:\t300\nXft.dpi:\t144\nXft.hinting:\t1\n");
    lilt_document *document = open_live_card(LILT_PRESENTER_THREAD);
    lilt_scene *scene = lilt_document_scene(document), *other = live_scene((lilt_scene_desc){0});
    lilt_window *fixed = show(other, (lilt_window_desc){.density = 0.5});
    show(scene, (lilt_window_desc){0});
    film headless = film_open(card, (lilt_scene_desc){.density = 1.5});
    await_card(d, scene, &headless);

    set_resources(d, "Xft.dpi: 192.0");
    lilt_scene_resize(headless.scene, 420, 300, 2);
    await_card(d, scene, &headless);
    assert_true(lilt_scene_dispatch(other, NULL));
    assert_near(lilt_window_get_state(fixed).density, 0.5, 0);
    film_close(&headless);
    lilt_scene_destroy(other);
    lilt_document_destroy(document);
}

static void a_window_that_grows_while_the_application_is_blocked_has_no_stale_edges(void **state) {
    const display *d = *state;
    lilt_scene *scene = live_scene((lilt_scene_desc){.background = BLUE});
    lilt_node_set(scene, lilt_scene_root(scene), LILT_STYLE(lilt_background_color(RED)));
    xcb_window_t id = id_of(show(scene, (lilt_window_desc){0}));
    xdotool("windowsize --sync %u 200 200", id);
    assert_int_equal(display_pixel(d, id, 99, 99), RED);
    assert_int_equal(display_pixel(d, id, 150, 150), BLUE);
    await(scene, display_pixel(d, id, 150, 150) == RED);
    lilt_scene_destroy(scene);
}

static void several_windows_each_show_their_own_scene_and_can_swap_it(void **state) {
    const display *d = *state;
    lilt_scene *first = live_scene((lilt_scene_desc){.background = RED});
    lilt_scene *second = live_scene((lilt_scene_desc){.background = BLUE, .presenter = LILT_PRESENTER_INLINE});
    lilt_window *left = show(first, (lilt_window_desc){0});
    xdotool("windowmove --sync %u 300 0", id_of(left));
    lilt_window *right = show(second, (lilt_window_desc){0});
    assert_int_equal(display_pixel(d, id_of(left), 50, 50), RED);
    assert_int_equal(display_pixel(d, id_of(right), 50, 50), BLUE);

    assert_false(lilt_window_set_scene(left, second, NULL));
    lilt_window_destroy(right);
    assert_true(lilt_window_set_scene(left, second, NULL));
    lilt_frame frame;
    assert_true(lilt_scene_render(first, &frame, NULL));
    lilt_scene_destroy(first);
    await(second, display_pixel(d, id_of(left), 50, 50) == BLUE);
    lilt_scene_destroy(second);
}

// A stopped server holds the frame that it was sent. Drawing another would write over it.
static void a_frame_that_the_server_holds_is_never_written(void **state) {
    const display *d = *state;
    lilt_scene *scene = live_scene((lilt_scene_desc){0});
    lilt_window *window = show(scene, (lilt_window_desc){0});
    siginfo_t stopped;
    kill(d->server, SIGSTOP);
    waitid(P_PID, d->server, &stopped, WSTOPPED);
    uint64_t drawn = lilt_scene_stats(scene).render_frames;
    for (uint32_t level = 0; level <= 255; level++) {
        lilt_node_set(scene, lilt_scene_root(scene), LILT_STYLE(lilt_background_color(0xff000000 | level)));
        assert_true(lilt_scene_commit(scene, NULL));
        assert_in_range(lilt_scene_stats(scene).render_frames, drawn, drawn + 1);
    }
    kill(d->server, SIGCONT);
    await(scene, display_pixel(d, id_of(window), 50, 50) == BLUE);
    lilt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        display_test(a_window_shows_the_headless_picture_through_changes_and_resizes),
        cmocka_unit_test(so_it_does_on_a_server_without_shared_memory_or_present),
        display_test(the_density_follows_xft_dpi_unless_it_is_given),
        display_test(a_window_that_grows_while_the_application_is_blocked_has_no_stale_edges),
        display_test(several_windows_each_show_their_own_scene_and_can_swap_it),
        display_test(a_frame_that_the_server_holds_is_never_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
