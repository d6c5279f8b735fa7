// The GL back end in an X11 window.
#include <epoxy/egl.h>
#include <math.h>
#include <string.h>

#include "gl/twins.h"
#include "window/display.h"
#include "x11/frames.h"

static void add_shapes(lilt_scene *scene) {
    lilt_node path = lilt_node_create(scene, LILT_PATH, lilt_scene_root(scene));
    assert_true(lilt_node_set(scene, path, LILT_STYLE(lilt_d("M10 10H90L20 50Z"), lilt_fill(0xffff0000))));
    lilt_node bar = lilt_node_create(scene, LILT_RECT, lilt_scene_root(scene));
    assert_true(
        lilt_node_set(scene, bar, LILT_STYLE(lilt_y(70), lilt_width(500), lilt_height(10), lilt_fill(0x800000ff))));
}

static bool shows_shapes(const display *d, const lilt_window *window, int bar_x) {
    return display_pixel(d, id_of(window), 25, 15) == 0xffff0000 &&
           display_pixel(d, id_of(window), 25, 90) == 0xffffffff &&
           pixel_difference(display_pixel(d, id_of(window), bar_x, 75), 0xff7f7fff) <= 1;
}

static void a_window_shows_what_gl_draws(void **state) {
    const display *d = *state;
    lilt_scene *scene = live_scene((lilt_scene_desc){.backend = LILT_BACKEND_GL, .root_type = LILT_CANVAS});
    add_shapes(scene);
    lilt_window *window = show(scene, (lilt_window_desc){0});
    await(scene, shows_shapes(d, window, 99));

    assert_true(lilt_scene_resize(scene, 160, 130, 1));
    await(scene, shows_shapes(d, window, 159));

    xcb_window_t cover = display_cover(d);
    await(scene, !lilt_window_get_state(window).is_visible);
    xcb_destroy_window(d->xcb, cover);
    display_sync(d);
    await(scene, shows_shapes(d, window, 159));

    uint64_t frames = frames_of(window);
    assert_true(lilt_gl_forget_context(scene, NULL));
    await(scene, frames_of(window) > frames && shows_shapes(d, window, 159));

    // It goes on without the window.
    lilt_window_destroy(window);
    film headless = {0};
    assert_true(lilt_scene_render(scene, &headless.frame, NULL));
    assert_pixel(&headless, 25, 15, 0xffff0000, 0);
    lilt_scene_destroy(scene);
}

static void a_scene_outlives_its_window_and_its_display(void **state) {
    display *d = *state;
    for (int whole_display = 0; whole_display < 2; whole_display++) {
        lilt_scene *scene = live_scene((lilt_scene_desc){.backend = LILT_BACKEND_GL});
        lilt_node_animate(scene, lilt_scene_root(scene), LILT_BACKGROUND_COLOR,
                          &(lilt_timeline){.to = lilt_argb(0xffff0000), .duration = 500});
        lilt_window *window = show(scene, (lilt_window_desc){0});
        xcb_destroy_window(d->xcb, id_of(window));
        if (whole_display)
            display_stop(d);
        else
            display_sync(d);
        await(scene, lilt_window_get_state(window).is_lost);
        assert_true(lilt_scene_render(scene, &(lilt_frame){0}, NULL));
        lilt_scene_destroy(scene);
    }
}

static void a_window_that_outgrows_its_frame_has_the_background_in_the_rest(void **state) {
    const uint32_t dark = 0xff102030;
    lilt_scene *scene = live_scene((lilt_scene_desc){.backend = LILT_BACKEND_GL, .background = dark});
    lilt_window *window = show(scene, (lilt_window_desc){0});
    uint64_t frames = frames_of(window);
    xdotool("windowsize --sync %u 200 200", id_of(window));
    await(NULL, frames_of(window) > frames);
    assert_int_equal(display_pixel(*state, id_of(window), 150, 150), dark);
    lilt_scene_destroy(scene);
}

static lilt_scene *shapes_on_the_default_back_end(const char *switches, lilt_presenter_type presenter) {
    use_gl_switches(switches);
    lilt_scene *scene = lilt_scene_create(
        &(lilt_scene_desc){.width = 100, .height = 100, .root_type = LILT_CANVAS, .presenter = presenter}, NULL);
    add_shapes(scene);
    return scene;
}

static bool draws_with_gl(lilt_scene *scene) {
    return lilt_gl_get_info(scene, &(lilt_gl_info){0}, NULL);
}

static void by_default_a_scene_has_the_gpu_for_as_long_as_it_has_a_window(void **state) {
    lilt_scene *scene = shapes_on_the_default_back_end("trusted", LILT_PRESENTER_THREAD);
    for (int i = 0; i < 2; i++) {
        film headless = {0};
        assert_true(lilt_scene_render(scene, &headless.frame, NULL));
        assert_pixel(&headless, 25, 15, 0xffff0000, 0);
        assert_false(draws_with_gl(scene));
        lilt_window *window = show(scene, (lilt_window_desc){0});
        await(scene, shows_shapes(*state, window, 99));
        assert_true(draws_with_gl(scene));
        lilt_window_destroy(window);
    }
    lilt_scene_destroy(scene);
}

static void by_default_the_cpu_takes_over_from_a_gpu_that_fails(void **state) {
    const double too_long = 2100; // for tiny textures
    for (int presenter = 0; presenter < 2; presenter++) {
        lilt_scene *scene = shapes_on_the_default_back_end("trusted tiny", presenter);
        lilt_window *window = show(scene, (lilt_window_desc){0});
        assert_true(draws_with_gl(scene));
        assert_true(lilt_scene_resize(scene, too_long, too_long, 1));
        await(scene, !draws_with_gl(scene));
        assert_true(lilt_scene_resize(scene, 160, 130, 1));
        await(scene, shows_shapes(*state, window, 159));
        lilt_scene_destroy(scene);
    }
}

// A driver that takes damage, made of the one at hand through epoxy's pointers.
static struct {
    PFNEGLQUERYSTRINGPROC query_string;
    EGLint rect[4];
    int swaps_with_damage;
} driver;

static const char *query_string(EGLDisplay egl, EGLint name) {
    return egl && name == EGL_EXTENSIONS ? "EGL_KHR_swap_buffers_with_damage" : driver.query_string(egl, name);
}

static EGLBoolean swap_with_damage(EGLDisplay egl, EGLSurface window, const EGLint *rects, EGLint count) {
    assert_int_equal(count, 1);
    memcpy(driver.rect, rects, sizeof driver.rect);
    driver.swaps_with_damage++;
    return eglSwapBuffers(egl, window);
}

static void a_swap_names_its_damage_unless_the_window_has_lost_its_picture(void **state) {
    const display *d = *state;
    eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS); // has epoxy find it
    driver.query_string = eglQueryString;
    eglQueryString = query_string;
    eglSwapBuffersWithDamageKHR = (PFNEGLSWAPBUFFERSWITHDAMAGEKHRPROC)swap_with_damage;
    lilt_scene *scene = shapes_on_the_default_back_end("trusted", LILT_PRESENTER_INLINE);
    lilt_window *window = show(scene, (lilt_window_desc){0});
    await(scene, shows_shapes(d, window, 99));
    driver.swaps_with_damage = 0;
    lilt_node dot = lilt_node_create(scene, LILT_RECT, lilt_scene_root(scene));
    lilt_node_set(scene, dot, LILT_STYLE(lilt_x(80), lilt_y(30), lilt_width(10), lilt_height(5)));
    await(scene, display_pixel(d, id_of(window), 85, 32) == 0xff000000);
    assert_int_equal(driver.swaps_with_damage, 1);
    const EGLint expected[] = {80, 100 - 35, 10, 5};
    for (int i = 0; i < 4; i++) assert_near(driver.rect[i], expected[i], 4);

    xcb_clear_area(d->xcb, true, id_of(window), 0, 0, 0, 0);
    display_sync(d);
    await(scene, shows_shapes(d, window, 99));
    assert_int_equal(driver.swaps_with_damage, 1);
    lilt_scene_destroy(scene);
    eglQueryString = driver.query_string;
}

static void count_loss(void *count) {
    ++*(int *)count;
}

static void an_error_of_the_driver_does_not_cost_the_window(void **state) {
    const display *d = *state;
    int losses = 0;
    surface *s = x11_surface_create(NULL, display_cover(d), count_loss, &losses, NULL);
    assert_non_null(s);
    const lilt_frame frame = {.width = 10, .height = 10};
    for (int i = 0; i < 2; i++) {
        xcb_free_pixmap(s->native->connection, XCB_NONE);
        assert_true(s->present(s, &frame, NULL));
        await(NULL, s->next_frame(s, 0, 0) < INFINITY || losses);
    }
    assert_int_equal(losses, 0);

    xcb_destroy_window(d->xcb, s->native->window);
    display_sync(d);
    assert_true(s->present(s, &frame, NULL));
    await(NULL, s->next_frame(s, 0, 0) == INFINITY && losses);
    s->destroy(s);
}

// Xvfb has no GPU.
static void a_window_does_not_take_a_software_gl_by_default(void **state) {
    lilt_scene *scene = shapes_on_the_default_back_end("", LILT_PRESENTER_THREAD);
    lilt_window *window = show(scene, (lilt_window_desc){0});
    await(scene, shows_shapes(*state, window, 99));
    assert_false(draws_with_gl(scene));
    lilt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {display_test(a_window_shows_what_gl_draws),
                                       display_test(a_scene_outlives_its_window_and_its_display),
                                       display_test(a_window_that_outgrows_its_frame_has_the_background_in_the_rest),
                                       display_test(by_default_a_scene_has_the_gpu_for_as_long_as_it_has_a_window),
                                       display_test(by_default_the_cpu_takes_over_from_a_gpu_that_fails),
                                       display_test(a_swap_names_its_damage_unless_the_window_has_lost_its_picture),
                                       display_test(an_error_of_the_driver_does_not_cost_the_window),
                                       display_test(a_window_does_not_take_a_software_gl_by_default)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
